title: allure-pytest before 2.13.3 passes getfixturedefs a node id, which pytest 8.1 no longer takes
when: {allure-pytest: "<2.13.3", pytest: ">=8.1.1"}
breaks: feature
uses: [allure, "~--alluredir"]
symptom: "AttributeError: 'str' object has no attribute 'iter_parents'"
date: 2024-03-09
references: [https://docs.pytest.org/en/stable/changelog.html]
reproduce:
  python: "3.11"
  as_of: 2024-03-11
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(tmp_path): pass")
    raise SystemExit(pytest.main(["-q", "--alluredir=out"]))
  fails: [[allure-pytest==2.13.2, pytest==8.1.1]]
  passes: [[allure-pytest==2.13.3, pytest==8.1.1, as_of==2024-03-13], [allure-pytest==2.13.2, pytest==8.0.2]]
verified: {date: 2027-01-02, digest: "e4d56d14825a5cc7"}
