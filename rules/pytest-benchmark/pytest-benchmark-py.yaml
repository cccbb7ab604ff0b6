title: pytest-benchmark before 4 uses the py library, which pytest 7.2 no longer brings
when: {pytest-benchmark: "<4", pytest: ">=7.2", py: "absent"}
breaks: main
uses: ["~benchmark", pytest]
symptom: "module 'py' has no attribute"
date: 2022-10-25
references: [https://github.com/ionelmc/pytest-benchmark/blob/master/CHANGELOG.rst]
reproduce:
  python: "3.10"
  as_of: 2022-10-26
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(benchmark): benchmark(int)")
    raise SystemExit(pytest.main(["-q"]))
  fails:
    - [pytest-benchmark==3.4.1, pytest==7.2.0]
    - [pytest-benchmark==3.2.0, pytest==7.2.0]
  passes:
    - [pytest-benchmark==4.0.0, pytest==7.2.0]
    - [pytest-benchmark==3.4.1, pytest==7.1.3]
    - [pytest-benchmark==3.4.1, pytest==7.2.0, py==1.11.0]
verified: {date: 2027-01-02, digest: "c540bb2460a9e216"}
