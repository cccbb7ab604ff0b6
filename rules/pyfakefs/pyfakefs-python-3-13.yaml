title: pyfakefs before 5.6 recurses without end in its fake pathlib on Python 3.13
when: {pyfakefs: "<5.6", python: ">=3.13"}
breaks: main
uses: [pyfakefs]
symptom: "RecursionError: maximum recursion depth exceeded"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html, https://github.com/pytest-dev/pyfakefs/commit/66c63006ca0e]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: |
    import pathlib
    from pyfakefs.fake_filesystem_unittest import Patcher
    with Patcher():
        pathlib.Path("a").write_text("b")
  fails: [[pyfakefs==5.3.5], [pyfakefs==5.5.0]]
  passes: [[pyfakefs==5.6.0], [pyfakefs==5.3.5, python==3.12]]
verified: {date: 2027-01-02, digest: "09888cc3b564f5b3"}
