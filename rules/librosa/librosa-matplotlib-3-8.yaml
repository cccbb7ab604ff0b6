title: librosa's waveshow before 0.10.2 reads a colour cycler that Matplotlib 3.8 removed
when: {librosa: "<0.10.2", matplotlib: ">=3.8"}
breaks: feature
uses: ["librosa.display.waveshow", "librosa.display.waveplot"]
symptom: "object has no attribute 'prop_cycler'"
date: 2023-09-15
references: [https://github.com/librosa/librosa/releases]
reproduce:
  python: "3.11"
  as_of: 2024-05-20
  with: [setuptools]
  timeout: 300
  probe: |
    import librosa.display, numpy
    librosa.display.waveshow(numpy.zeros(2000))
  fails: [[librosa==0.10.1, matplotlib==3.8.0]]
  passes: [[librosa==0.10.2, matplotlib==3.8.0], [librosa==0.10.1, matplotlib==3.7.5]]
verified: {date: 2027-01-02, digest: "87e428a2c9a5af90"}
