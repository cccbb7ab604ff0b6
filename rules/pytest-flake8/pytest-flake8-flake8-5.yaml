title: pytest-flake8 before 1.1.3 uses flake8.options.config.ConfigFileFinder, which flake8 5 removed
when: {pytest-flake8: "<1.1.3", flake8: ">=5"}
breaks: main
uses: [pytest_flake8, "~--flake8"]
symptom: "AttributeError: module 'flake8.options.config' has no attribute 'ConfigFileFinder'"
date: 2022-07-30
references: [https://github.com/coherent-oss/pytest-flake8/commit/4c4e128cc0e7]
reproduce:
  python: "3.10"
  as_of: 2022-08-01
  probe: |
    import pathlib, pytest
    pathlib.Path("a.py").write_text("x = 1\n")
    raise SystemExit(pytest.main(["-q", "--flake8", "a.py"]))
  fails: [[pytest-flake8==1.1.1, flake8==5.0.0], [pytest-flake8==1.1.2, flake8==5.0.0, as_of==2024-07-21]]
  passes: [[pytest-flake8==1.1.3, flake8==5.0.0, as_of==2024-07-21], [pytest-flake8==1.1.1, flake8==4.0.1]]
verified: {date: 2027-01-02, digest: "641096842cb87615"}
