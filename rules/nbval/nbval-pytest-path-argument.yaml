title: nbval before 0.11 declares the hook argument path, which pytest 8.1.0 and 9.1 removed
when: {nbval: "<0.11", pytest: ["==8.1.0", ">=9.1"]}
breaks: main
uses: [pytest]
symptom: "Plugin 'nbval' for hook 'pytest_collect_file'"
date: 2024-03-03
references: [https://github.com/computationalmodelling/nbval/issues/202]
reproduce:
  python: "3.12"
  as_of: 2026-07-01
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails:
    - [nbval==0.10.0, pytest==9.1.0]
    - [nbval==0.10.0, pytest==8.1.0]
    - [nbval==0.9.6, pytest==9.1.0]
  passes:
    - [nbval==0.11.0, pytest==9.1.0]
    - [nbval==0.10.0, pytest==9.0.3]
    - [nbval==0.10.0, pytest==8.1.1]
verified: {date: 2027-01-02, digest: "05dce3b6aef64afb"}
