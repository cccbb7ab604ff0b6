title: pretty_midi before 0.2.10 uses np.int, which NumPy 1.24 removed
when: {pretty-midi: "<0.2.10", numpy: ">=1.24"}
breaks: feature
uses: ["pretty_midi .get_piano_roll times=", "pretty_midi .get_chroma times="]
symptom: "module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.11"
  as_of: 2022-12-20
  with: [setuptools]
  probe: |
    import numpy, pretty_midi
    song = pretty_midi.PrettyMIDI()
    song.instruments.append(pretty_midi.Instrument(0))
    song.instruments[0].notes.append(pretty_midi.Note(90, 60, 0, 1))
    song.get_piano_roll(times=numpy.array([0, 0.5, 1]))
  fails: [[pretty-midi==0.2.9, numpy==1.24.0]]
  passes: [[pretty-midi==0.2.10, numpy==1.24.0, as_of==2023-03-05], [pretty-midi==0.2.9, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "8c9436782b3e26dc"}
