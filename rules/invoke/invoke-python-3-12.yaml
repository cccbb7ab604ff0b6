title: Invoke before 2.1 imports imp and a vendored six, neither of which works on Python 3.12
when: {invoke: "<2.1", python: ">=3.12"}
breaks: import
symptom:
  - "ModuleNotFoundError: No module named 'imp'"
  - "ModuleNotFoundError: No module named 'invoke.vendor.six.moves'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed, https://www.pyinvoke.org/changelog.html]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import invoke
  fails: [[invoke==2.0.1]]
  passes: [[invoke==2.1.0], [invoke==2.0.1, python==3.11]]
verified: {date: 2027-01-02, digest: "903ad412eba476d0"}
