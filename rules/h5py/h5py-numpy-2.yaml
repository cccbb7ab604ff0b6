title: h5py wheels built against NumPy 1 cannot load under NumPy 2
when: {h5py: "<3.11", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/h5py/h5py/issues/2353]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import h5py
  fails: [[h5py==3.10.0, numpy==2.0.0]]
  passes: [[h5py==3.10.0, numpy==1.26.4], [h5py==3.11.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "3c74e703e09836f1"}
