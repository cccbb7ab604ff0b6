title: The pandas API of PySpark 3 uses np.NaN, which NumPy 2 removed
when: {pyspark: "<4", numpy: ">=2"}
breaks: feature
uses: ["pyspark.pandas"]
symptom: "`np.NaN` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/apache/spark/pull/47083]
reproduce:
  python: "3.11"
  as_of: 2026-01-18
  with: ["pandas<3", "pyarrow<21", "setuptools<80"]
  probe: import pyspark.pandas
  fails: [[pyspark==3.5.8, numpy==2.0.0]]
  passes: [[pyspark==3.5.8, numpy==1.26.4], [pyspark==4.0.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "b9cf36a5ebdf3532"}
