title: librosa's beat tracker before 0.10.2 calls scipy.signal.hann, which SciPy 1.13 removed
when: {librosa: "<0.10.2", scipy: ">=1.13"}
breaks: feature
uses: ["librosa.beat.beat_track"]
symptom: "AttributeError: module 'scipy.signal' has no attribute 'hann'"
date: 2024-04-02
references: [https://github.com/librosa/librosa/releases]
reproduce:
  python: "3.11"
  as_of: 2024-05-20
  with: [setuptools]
  timeout: 300
  probe: |
    import librosa, numpy
    pulses = numpy.tile([1.0] + [0.0] * 19, 10)
    librosa.beat.beat_track(onset_envelope=pulses, bpm=120)
  fails: [[librosa==0.10.1, scipy==1.13.0]]
  passes: [[librosa==0.10.2, scipy==1.13.0], [librosa==0.10.1, scipy==1.12.0]]
verified: {date: 2027-01-02, digest: "4f333fc3cd4f91ce"}
