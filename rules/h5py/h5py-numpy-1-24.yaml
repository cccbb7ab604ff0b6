title: h5py 2 uses np.typeDict, which NumPy 1.24 removed
when: {h5py: "<3", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'typeDict'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.8"
  as_of: 2022-12-20
  probe: import h5py
  fails: [[h5py==2.10.0, numpy==1.24.0]]
  passes: [[h5py==3.1.0, numpy==1.24.0], [h5py==2.10.0, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "4e8d895bf98fd063"}
