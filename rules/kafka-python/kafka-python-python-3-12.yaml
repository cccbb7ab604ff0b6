title: kafka-python before 2.0.3 vendors a six whose importer Python 3.12 ignores
when: {kafka-python: "<2.0.3", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'kafka.vendor.six.moves'"
date: 2023-10-02
references: [https://github.com/dpkp/kafka-python/issues/2412]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import kafka
  fails: [[kafka-python==2.0.2]]
  passes: [[kafka-python==2.0.3, as_of==2025-02-14], [kafka-python==2.0.2, python==3.11]]
verified: {date: 2027-01-02, digest: "141e81931c8907fd"}
