title: audioread before 3.1 reads WAV and AIFF through modules that Python 3.13 removed
when: {audioread: "<3.1", python: ">=3.13", standard-aifc: absent}
breaks: main
uses: ["audioread", "librosa.load", "librosa.core.load"]
symptom: "No module named 'aifc'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2025-11-01
  probe: |
    import audioread
    audioread.available_backends()
  fails: [[audioread==3.0.1]]
  passes: [[audioread==3.1.0], [audioread==3.0.1, python==3.12]]
verified: {date: 2027-01-02, digest: "24e74fac12ad5e31"}
