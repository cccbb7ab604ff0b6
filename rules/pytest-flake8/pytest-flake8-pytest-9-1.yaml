title: pytest-flake8 declares the hook argument path, which pytest 9.1 removed
when: {pytest-flake8: "*", pytest: ">=9.1"}
breaks: main
uses: [pytest]
symptom: "Plugin 'flake8' for hook 'pytest_collect_file'"
date: 2026-06-13
references: [https://github.com/pytest-dev/pytest/releases/tag/9.1.0]
reproduce:
  python: "3.12"
  as_of: 2026-06-15
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[pytest-flake8==1.3.0, pytest==9.1.0]]
  passes: [[pytest-flake8==1.3.0, pytest==9.0.3]]
verified: {date: 2027-01-02, digest: "9cb0cbb67a03b3f6"}
