title: pandas before 1.0.5 takes NumPy's scalar classes for arrays, which NumPy 1.20 rejects
when: {pandas: "<1.0.5", numpy: ">=1.20"}
breaks: main
uses: ["pandas .describe", "pandas .info", "pandas .select_dtypes", "pandas .plot"]
symptom: ["TypeError: Cannot interpret '<attribute 'dtype' of 'numpy.generic' objects>' as a data type", "AttributeError: type object 'object' has no attribute 'dtype'"]
date: 2021-01-30
references: [https://github.com/numpy/numpy/issues/18355]
reproduce:
  python: "3.7"
  as_of: 2021-02-02
  probe: |
    import pandas
    pandas.DataFrame({"n": [1, 2], "kind": "a"}).describe()
  fails: [[pandas==1.0.1, numpy==1.20.0], [pandas==0.25.1, numpy==1.20.0], [pandas==1.0.4, numpy==1.20.0]]
  passes: [[pandas==1.0.5, numpy==1.20.0], [pandas==1.0.1, numpy==1.19.5]]
verified: {date: 2027-01-02, digest: "ec9a0ae26376e74d"}
