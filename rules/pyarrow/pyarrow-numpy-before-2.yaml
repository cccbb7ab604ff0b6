title: PyArrow refuses to load beside NumPy 1, although it declares no bound
when: {pyarrow: ">=26", numpy: "<2"}
breaks: import
symptom: "ImportError: pyarrow requires NumPy 2.0 or newer, found 1.26.4"
date: 2026-10-09
references: [https://github.com/apache/arrow/pull/50769]
reproduce:
  python: "3.12"
  as_of: 2026-10-12
  probe: import pyarrow
  fails: [[pyarrow==27.0.0, numpy==1.26.4, as_of==2026-12-24], [pyarrow==26.0.0, numpy==1.26.4]]
  passes: [[pyarrow==26.0.0, numpy==2.0.0], [pyarrow==25.0.1, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "74c0949cbab98628"}
