title: PyArrow wheels built against NumPy 1 cannot load under NumPy 2
when: {pyarrow: "<16", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://github.com/gietema/clusterfun/pull/197]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import pyarrow
  fails: [[pyarrow==14.0.2, numpy==2.0.0]]
  passes: [[pyarrow==14.0.2, numpy==1.26.4], [pyarrow==16.0.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "6f7f38e5b69cf5c2"}
