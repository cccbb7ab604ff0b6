title: The pytest plug-in of AnyIO from 4.13 on imports _pytest.scope, which pytest before 7.0 lacks
when: {anyio: ">=4.13", pytest: "<7"}
breaks: main
uses: [pytest]
symptom: "ModuleNotFoundError: No module named '_pytest.scope'"
date: 2026-03-24
references: [https://github.com/agronholm/anyio/pull/1082]
reproduce:
  python: "3.10"
  as_of: 2026-11-03
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[anyio==4.16.0, pytest==6.2.5], [anyio==4.13.0, pytest==6.2.5]]
  passes: [[anyio==4.12.1, pytest==6.2.5], [anyio==4.16.0, pytest==7.0.0]]
verified: {date: 2027-01-02, digest: "d0a9693f881b7249"}
