title: dask.dataframe inspects properties in a way that Python 3.11.9, 3.12.3 and later reject
when: {dask: "<2024.4.1", python: [">=3.11.9,<3.12", ">=3.12.3"]}
breaks: feature
uses: [dask.dataframe]
symptom: "TypeError: descriptor '__call__' for 'type' objects doesn't apply to a 'property' object"
date: 2024-04-02
references: [https://github.com/dask/dask/issues/11154]
reproduce:
  python: "3.13"
  as_of: 2024-11-15
  with: [pandas==2.2.3]
  probe: import dask.dataframe
  fails: [["dask[dataframe]==2024.4.0"]]
  passes:
    - ["dask[dataframe]==2024.4.1"]
    - ["dask[dataframe]==2024.4.0", python==3.11.7]
    - ["dask[dataframe]==2024.4.0", python==3.12.1]
verified: {date: 2027-01-02, digest: "133e7937182f01b9"}
