title: miditoolkit before 0.1.17 reads MIDI files with np.int, which NumPy 1.24 removed
when: {miditoolkit: "<0.1.17", numpy: ">=1.24.0"}
breaks: main
uses: [miditoolkit]
symptom: "AttributeError: module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://github.com/YatingMusic/miditoolkit/pull/16]
reproduce:
  python: "3.10"
  as_of: 2023-01-07
  with: [scipy, matplotlib]
  probe: |
    import miditoolkit
    song = miditoolkit.MidiFile()
    piano = miditoolkit.Instrument(program=0)
    piano.notes.append(miditoolkit.Note(velocity=90, pitch=60, start=0, end=480))
    song.instruments.append(piano)
    song.dump("song.mid")
    assert miditoolkit.MidiFile("song.mid").instruments[0].notes[0].pitch == 60
  fails:
    - [miditoolkit==0.1.8, numpy==1.24.1]
    - [miditoolkit==0.1.16, numpy==1.24.1]
    - [miditoolkit==0.1.16, numpy==1.24.0]
    - [miditoolkit==0.1.16, numpy==2.2.6, as_of==2025-05-17]
  passes:
    - [miditoolkit==0.1.17, numpy==1.24.1, as_of==2023-10-31]
    - [miditoolkit==0.1.16, numpy==1.23.5]
verified: {date: 2027-01-02, digest: "5f8bd3fd625b43bd"}
