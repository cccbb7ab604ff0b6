title: The plug-in of pylama takes a hook argument that pytest 8.1.0 and 9.1 removed, so pytest cannot start
when: {pylama: "*", pytest: ["==8.1.0", ">=9.1"]}
breaks: main
uses: [pytest]
symptom: "Argument(s) {'path'} are declared in the hookimpl but can not be found in the hookspec"
date: 2024-03-03
references: [https://github.com/klen/pylama/issues/251]
reproduce:
  python: "3.10"
  as_of: 2024-03-05
  with: [setuptools<81]
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", ]))
  fails: [[pylama==8.4.1, pytest==8.1.0], [pylama==8.4.1, pytest==9.1.0, as_of==2026-07-01]]
  passes:
    - [pylama==8.4.1, pytest==8.0.2]
    - [pylama==8.4.1, pytest==8.1.1, as_of==2024-03-15]
    - [pylama==8.4.1, pytest==9.0.3, as_of==2026-07-01]
verified: {date: 2027-01-02, digest: "b98132b309230bd2"}
