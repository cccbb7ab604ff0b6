title: dask.dataframe uses internals that pandas 2 removed
when: {dask: "<2023.2", pandas: ">=2"}
breaks: feature
uses: [dask.dataframe]
symptom: "AttributeError: module 'pandas.core.strings' has no attribute 'StringMethods'"
date: 2023-04-03
references: [https://github.com/dask/dask/issues/10164]
reproduce:
  python: "3.10"
  as_of: 2023-04-17
  probe: import dask.dataframe
  fails: [["dask[dataframe]==2023.1.1", pandas==2.0.0]]
  passes: [["dask[dataframe]==2023.1.1", pandas==1.5.3], ["dask[dataframe]==2023.2.0", pandas==2.0.0]]
verified: {date: 2027-01-02, digest: "9d3428342350312e"}
