title: pytest-flask before 1.3 imports _request_ctx_stack, which Flask 3 removed, so pytest cannot start
when: {pytest-flask: "<1.3", flask: ">=3"}
breaks: main
uses: [pytest]
symptom: "ImportError: cannot import name '_request_ctx_stack' from 'flask'"
date: 2023-09-30
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[pytest-flask==1.2.0, flask==3.0.0]]
  passes: [[pytest-flask==1.3.0, flask==3.0.0, as_of==2023-10-25], [pytest-flask==1.2.0, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "fb7cc6b0f963fe49"}
