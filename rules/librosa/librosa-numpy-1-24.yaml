title: librosa before 0.9 uses np.complex, which NumPy 1.24 removed
when: {librosa: "<0.9", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'complex'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.10"
  as_of: 2023-06-01
  with: [setuptools]
  probe: import librosa
  fails: [[librosa==0.8.1, numpy==1.24.0]]
  passes: [[librosa==0.9.0, numpy==1.24.0], [librosa==0.8.1, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "48e0d85e10423ec0"}
