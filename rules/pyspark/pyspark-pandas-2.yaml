title: PySpark converts a pandas data frame with iteritems, which pandas 2 removed
when: {pyspark: "<3.4", pandas: ">=2"}
breaks: feature
uses: ["pyspark pandas .createDataFrame"]
symptom: "AttributeError: 'DataFrame' object has no attribute 'iteritems'"
date: 2023-04-03
references: [https://github.com/microsoft/hummingbird/issues/694]
reproduce:
  python: "3.10"
  as_of: 2023-12-19
  probe: |
    import pandas
    from pyspark.sql import SparkSession
    session = SparkSession.__new__(SparkSession)  # .createDataFrame takes this step before it needs Java
    session.createDataFrame
    session._convert_from_pandas(pandas.DataFrame({"n": [1]}), None, "UTC")
  fails: [[pyspark==3.3.4, pandas==2.0.0]]
  passes: [[pyspark==3.3.4, pandas==1.5.3], [pyspark==3.4.0, pandas==2.0.0]]
verified: {date: 2027-01-02, digest: "45e2218ce68117be"}
