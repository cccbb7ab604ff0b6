title: pytest before 7.3.2 rewrites assertions with ast.Str, which Python 3.14 removed
when: {pytest: "<7.3.2", python: ">=3.14"}
breaks: main
uses: [pytest]
symptom: "AttributeError: module 'ast' has no attribute 'Str'"
date: 2025-10-07
references: [https://github.com/pytest-dev/pytest/releases/tag/7.3.2]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): assert 1 == 1")
    raise SystemExit(pytest.main(["-q"]))
  fails: [[pytest==7.3.1]]
  passes: [[pytest==7.3.2], [pytest==7.3.1, python==3.13]]
verified: {date: 2027-01-02, digest: "e31b78ed5b5a3b4b"}
