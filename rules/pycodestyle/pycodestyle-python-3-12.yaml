title: pycodestyle before 2.11 reports false faults inside f-strings, which Python 3.12 splits into tokens
when: {pycodestyle: "<2.11", python: ">=3.12"}
breaks: main
uses: [pycodestyle, flake8]
effect: wrong-result
symptom: "AssertionError: a correct f-string was reported"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html
  - https://pycodestyle.pycqa.org/en/latest/developer.html#changes
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: |
    import pycodestyle
    assert not pycodestyle.Checker(lines=['x = f"{1:02d};a,b"\n']).check_all(), "a correct f-string was reported"
  fails: [[pycodestyle==2.10.0]]
  passes: [[pycodestyle==2.11.0], [pycodestyle==2.10.0, python==3.11]]
verified: {date: 2027-01-02, digest: "a33538270c1ee9c1"}
