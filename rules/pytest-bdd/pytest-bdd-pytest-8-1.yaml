title: pytest-bdd from 6.1 and before 7.1.1 imports iterparentnodeids, which pytest 8.1 removed
when: {pytest-bdd: ">=6.1,<7.1.1", pytest: ">=8.1.1"}
breaks: main
uses: [pytest_bdd, pytest]
symptom: "ImportError: cannot import name 'iterparentnodeids' from '_pytest.nodes'"
date: 2024-03-09
references: [https://github.com/pytest-dev/pytest-bdd/commit/cc86d99763b9]
reproduce:
  python: "3.10"
  as_of: 2024-03-11
  probe: |
    import pathlib, pytest
    pathlib.Path("a.feature").write_text("Feature: A\n  Scenario: B\n    Given a step\n")
    pathlib.Path("test_it.py").write_text("from pytest_bdd import *\nscenarios('a.feature')\n@given('a step')\ndef step(): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails: [[pytest-bdd==7.0.1, pytest==8.1.1], [pytest-bdd==6.1.0, pytest==8.1.1]]
  passes: [[pytest-bdd==7.1.1, pytest==8.1.1], [pytest-bdd==6.0.1, pytest==8.1.1], [pytest-bdd==7.0.1, pytest==8.0.2]]
verified: {date: 2027-01-02, digest: "0c086c8533d1972e"}
