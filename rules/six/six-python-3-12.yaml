title: six before 1.16 has an importer that Python 3.12 ignores, so nothing can be imported from six.moves
when: {six: "<1.16", python: ">=3.12"}
breaks: main
uses: [six.moves, dateutil, pandas]
symptom: "ModuleNotFoundError: No module named 'six.moves'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: from six.moves import range
  fails: [[six==1.15.0]]
  passes: [[six==1.16.0], [six==1.15.0, python==3.11]]
verified: {date: 2027-01-02, digest: "a6ffc0caccc9307b"}
