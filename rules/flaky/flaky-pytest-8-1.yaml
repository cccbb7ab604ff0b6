title: flaky before 3.8 imports call_runtest_hook, which pytest 8.1 removed, so pytest cannot start
when: {flaky: ">=3.6.1,<3.8", pytest: ">=8.1.1"}
breaks: main
uses: [pytest]
symptom: "ImportError: cannot import name 'call_runtest_hook' from '_pytest.runner'"
date: 2024-03-09
references: [https://docs.pytest.org/en/stable/changelog.html]
reproduce:
  python: "3.11"
  as_of: 2024-03-11
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[flaky==3.7.0, pytest==8.1.1], [flaky==3.6.1, pytest==8.1.1]]
  passes: [[flaky==3.8.0, pytest==8.1.1], [flaky==3.6.0, pytest==8.1.1], [flaky==3.7.0, pytest==8.0.2]]
verified: {date: 2027-01-02, digest: "4b2db587395133cd"}
