title: PySpark 3 imports distutils for MLlib and pandas conversions, and Python 3.12 has none
when: {pyspark: "<4", setuptools: "absent", python: ">=3.12"}
breaks: feature
uses: ["pyspark.ml", "pyspark.pandas", "pyspark .toPandas", "pyspark.sql.functions.pandas_udf"]
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://github.com/apache/spark/pull/43192, https://github.com/ipums/hlink/issues/150]
reproduce:
  python: "3.12"
  as_of: 2026-01-18
  with: [numpy]
  probe: import pyspark.ml
  fails: [[pyspark==3.5.8]]
  passes: [[pyspark==4.0.0], [pyspark==3.5.8, python==3.11], [pyspark==3.5.8, setuptools==80.9.0]]
verified: {date: 2027-01-02, digest: "bb890283214a6317"}
