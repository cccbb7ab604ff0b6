title: papermill before 2.5 needs ansiwrap, which imports the imp module that Python 3.12 removed
when: {papermill: "<2.5", python: ">=3.12"}
breaks: import
symptom: "No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-11-05
  probe: import papermill
  fails: [[papermill==2.4.0]]
  passes: [[papermill==2.5.0], [papermill==2.4.0, python==3.11]]
verified: {date: 2027-01-02, digest: "2f560b8eff8f679a"}
