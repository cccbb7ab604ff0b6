title: numexpr wheels built against NumPy 1 cannot load under NumPy 2
when: {numexpr: "<2.10", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://github.com/pydata/numexpr/pull/478]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import numexpr
  fails: [[numexpr==2.9.0, numpy==2.0.0]]
  passes: [[numexpr==2.9.0, numpy==1.26.4], [numexpr==2.10.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "c660a51c3e5bd865"}
