title: datasets before 2.14.7 subclasses PyExtensionType, which pyarrow 21 removed
when: {datasets: "<2.14.7", pyarrow: ">=21"}
breaks: import
symptom: "AttributeError: module 'pyarrow' has no attribute 'PyExtensionType'"
date: 2025-07-18
references: [https://github.com/huggingface/datasets/issues/7742, https://github.com/apache/arrow/issues/47155]
reproduce:
  python: "3.11"
  as_of: 2025-07-20
  probe: import datasets
  fails: [[datasets==2.14.6, pyarrow==21.0.0]]
  passes: [[datasets==2.14.7, pyarrow==21.0.0], [datasets==2.14.6, pyarrow==20.0.0]]
verified: {date: 2027-01-02, digest: "83da39c73e619846"}
