title: soxr before 0.4, which librosa resamples with, is built for NumPy 1
when: {soxr: "<0.4", numpy: ">=2"}
breaks: import
symptom:
  - "numpy.core.multiarray failed to import"
  - "numpy.dtype size changed"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import soxr
  fails: [[soxr==0.3.7, numpy==2.0.0]]
  passes: [[soxr==0.4.0, numpy==2.0.0, as_of==2024-07-27], [soxr==0.3.7, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "4b1bafb90b792f9f"}
