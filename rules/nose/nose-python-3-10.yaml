title: nose uses collections.Callable, which Python 3.10 removed
when: {nose: "*", python: ">=3.10"}
breaks: main
uses: [nose]
symptom: "AttributeError: module 'collections' has no attribute 'Callable'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    import nose, pathlib
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    nose.main(argv=["nosetests", "test_it.py"])
  fails: [[nose==1.3.7]]
  passes: [[nose==1.3.7, python==3.9]]
verified: {date: 2027-01-02, digest: "0c3f7acc9964625e"}
