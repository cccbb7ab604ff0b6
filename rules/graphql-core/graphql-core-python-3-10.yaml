title: graphql-core before 2.2 uses collections.Iterable, which Python 3.10 removed
when: {graphql-core: "<2.2", python: ">=3.10"}
breaks: import
symptom: "AttributeError: module 'collections' has no attribute 'Iterable'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import graphql
  fails: [[graphql-core==2.1]]
  passes: [[graphql-core==2.2], [graphql-core==2.1, python==3.9]]
verified: {date: 2027-01-02, digest: "713a71f52f79abbe"}
