title: pytest-cases builds IdMaker with an argument that pytest 9.1 removed
when: {pytest-cases: "*", pytest: ">=9.1"}
breaks: main
uses: [pytest_cases, pytest]
symptom: "TypeError: ...__init__() takes 7 positional arguments but 8 were given"
date: 2026-06-13
references: [https://github.com/smarie/python-pytest-cases/issues/385]
reproduce:
  python: "3.12"
  as_of: 2026-07-01
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("from pytest_cases import parametrize\n@parametrize(a=[1])\ndef test_it(a): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails: [[pytest-cases==3.9.1, pytest==9.1.0]]
  passes: [[pytest-cases==3.9.1, pytest==9.0.3]]
verified: {date: 2027-01-02, digest: "60ac12c5d89857d2"}
