title: pyfakefs before 5.2 uses pathlib._Flavour, which Python 3.12 removed
when: {pyfakefs: "<5.2", python: ">=3.12"}
breaks: main
uses: [pyfakefs]
symptom: "AttributeError: module 'pathlib' has no attribute '_Flavour'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://github.com/pytest-dev/pyfakefs/commit/199561f04084
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: |
    from pyfakefs.fake_filesystem_unittest import Patcher
    with Patcher():
        open("a", "w").close()
  fails: [[pyfakefs==5.1.0]]
  passes: [[pyfakefs==5.2.0], [pyfakefs==5.1.0, python==3.11]]
verified: {date: 2027-01-02, digest: "c55b2394db7b8adf"}
