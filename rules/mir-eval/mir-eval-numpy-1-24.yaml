title: mir_eval before 0.8 encodes chords with np.int, which NumPy 1.24 removed
when: {mir-eval: "<0.8", numpy: ">=1.24"}
breaks: feature
uses: ["mir_eval.chord"]
symptom: "module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.10"
  as_of: 2022-12-20
  probe: |
    import mir_eval
    mir_eval.chord.encode_many(["C:maj"])
  fails: [[mir-eval==0.7, numpy==1.24.0]]
  passes: [[mir-eval==0.8.0, numpy==1.24.0, as_of==2025-02-12], [mir-eval==0.7, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "d40d0d1cf1360e3e"}
