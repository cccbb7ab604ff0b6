title: Pyflakes before 3.1 uses ast.Str, which Python 3.14 removed
when: {pyflakes: "<3.1", python: ">=3.14"}
breaks: main
uses: [pyflakes, flake8]
symptom: "AttributeError: module 'ast' has no attribute 'Str'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://github.com/PyCQA/pyflakes/blob/main/NEWS.rst]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    import pyflakes.api
    pyflakes.api.check('"""Doc."""\nx = 1\n', "a.py")
  fails: [[pyflakes==3.0.1]]
  passes: [[pyflakes==3.1.0], [pyflakes==3.0.1, python==3.13]]
verified: {date: 2027-01-02, digest: "bc9cb1c39d1982f5"}
