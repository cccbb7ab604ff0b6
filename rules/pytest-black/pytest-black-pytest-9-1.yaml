title: pytest-black takes a hook argument that pytest 9.1 removed, so pytest cannot start
when: {pytest-black: "*", pytest: ">=9.1"}
breaks: main
uses: [pytest]
symptom: "Argument(s) {'path'} are declared in the hookimpl but can not be found in the hookspec"
date: 2026-06-13
references: [https://github.com/pytest-dev/pytest/issues/14651]
reproduce:
  python: "3.12"
  as_of: 2026-06-15
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[pytest-black==0.6.0, pytest==9.1.0]]
  passes: [[pytest-black==0.6.0, pytest==9.0.3]]
verified: {date: 2027-01-02, digest: "4b41f2194c7876a3"}
