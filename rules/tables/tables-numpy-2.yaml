title: PyTables wheels built against NumPy 1 cannot load under NumPy 2
when: {tables: "<3.10.1", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/PyTables/PyTables/issues/1083]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import tables
  fails: [[tables==3.9.2, numpy==2.0.0]]
  passes: [[tables==3.9.2, numpy==1.26.4], [tables==3.10.1, numpy==2.0.0, as_of==2024-08-20]]
verified: {date: 2027-01-02, digest: "130650785409282c"}
