title: pytest-rerunfailures before 9.1.1 imports the result log, which pytest 6.1 removed
when: {pytest-rerunfailures: "<9.1.1", pytest: ">=6.1"}
breaks: main
uses: [pytest]
symptom: "No module named '_pytest.resultlog'"
date: 2020-09-26
references: [https://github.com/pytest-dev/pytest-rerunfailures/blob/master/CHANGES.rst]
reproduce:
  python: "3.8"
  as_of: 2020-09-28
  with: [setuptools]
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails:
    - [pytest-rerunfailures==1.0.2, pytest==6.1.0]
    - [pytest-rerunfailures==9.1, pytest==6.1.0]
    - [pytest-rerunfailures==9.0, pytest==6.1.0]
    - [pytest-rerunfailures==9.0, pytest==8.3.5, as_of==2025-03-02]
  passes:
    - [pytest-rerunfailures==9.1.1, pytest==6.1.0, as_of==2020-09-29]
    - [pytest-rerunfailures==9.0, pytest==6.0.2]
verified: {date: 2027-01-02, digest: "a7962105dd6b2c3e"}
