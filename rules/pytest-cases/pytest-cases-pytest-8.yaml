title: pytest-cases before 3.8.3 calls getfixtureclosure with arguments that pytest 8 changed
when: {pytest-cases: "<3.8.3", pytest: ">=8"}
breaks: main
uses: [pytest_cases, pytest]
symptom: "TypeError: ...getfixtureclosure() got an unexpected keyword argument 'initialnames'"
date: 2024-01-27
references: [https://github.com/smarie/python-pytest-cases/pull/335]
reproduce:
  python: "3.10"
  as_of: 2024-01-29
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("from pytest_cases import parametrize\n@parametrize(a=[1])\ndef test_it(a): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails: [[pytest-cases==3.8.1, pytest==8.0.0], [pytest-cases==3.8.2, pytest==8.0.0]]
  passes: [[pytest-cases==3.8.3, pytest==8.0.0, as_of==2024-03-10], [pytest-cases==3.8.1, pytest==7.4.4]]
verified: {date: 2027-01-02, digest: "14f6b225f88ce609"}
