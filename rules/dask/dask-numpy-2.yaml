title: dask.array uses names that NumPy 2 removed
when: {dask: "<2023.6.1", numpy: ">=2"}
breaks: feature
uses: [dask.array, dask.dataframe]
symptom: "AttributeError: `np.round_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/dask/dask/issues/11066]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import dask.array
  fails: [["dask[array]==2023.6.0", numpy==2.0.0]]
  passes: [["dask[array]==2023.4.1", numpy==1.26.4], ["dask[array]==2023.6.1", numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "a16fd989c89fa382"}
