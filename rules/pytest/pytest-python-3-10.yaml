title: pytest before 6.2.4 rewrites assertions into a tree that Python 3.10 refuses
when: {pytest: "<6.2.4", python: ">=3.10"}
breaks: main
uses: [pytest]
symptom: "TypeError: required field \"lineno\" missing from alias"
date: 2021-10-04
references: [https://docs.python.org/3/whatsnew/3.10.html, https://docs.pytest.org/en/stable/changelog.html]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[pytest==6.2.3]]
  passes: [[pytest==6.2.4], [pytest==6.2.3, python==3.9]]
verified: {date: 2027-01-02, digest: "cad77c1d64f9006d"}
