title: PySpark's own copy of cloudpickle misreads the bytecode of Python 3.11
when: {pyspark: "<3.4", python: ">=3.11"}
breaks: main
uses: ["pyspark .createDataFrame", "pyspark .parallelize", "pyspark.sql.functions.udf"]
symptom: "IndexError: tuple index out of range"
date: 2022-10-24
references: [https://github.com/googlecolab/colabtools/issues/5084]
reproduce:
  python: "3.11"
  as_of: 2023-12-19
  probe: |
    from pyspark.serializers import CloudPickleSerializer
    from pyspark.sql.functions import udf
    CloudPickleSerializer().dumps(udf(lambda text: len(str(text))).func)
  fails: [[pyspark==3.3.4]]
  passes: [[pyspark==3.4.0], [pyspark==3.3.4, python==3.10]]
verified: {date: 2027-01-02, digest: "f10cbf0c10572e64"}
