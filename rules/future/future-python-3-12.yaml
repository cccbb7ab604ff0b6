title: future before 1.0 imports imp, which Python 3.12 removed
when: {future: "<1", python: ">=3.12"}
breaks: main
uses: [future.standard_library, future.moves, past]
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: from future import standard_library
  fails: [[future==0.18.3]]
  passes: [[future==1.0.0, as_of==2024-02-23], [future==0.18.3, python==3.11]]
verified: {date: 2027-01-02, digest: "55f4f06fd2beeab8"}
