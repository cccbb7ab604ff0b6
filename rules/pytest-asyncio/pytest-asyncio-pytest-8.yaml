title: pytest-asyncio from 0.23 and before 0.23.4 cannot collect a package of tests on pytest 8
when: {pytest-asyncio: ">=0.23,<0.23.4", pytest: ">=8"}
breaks: feature
uses: [pytest]
symptom: "AttributeError: 'Package' object has no attribute 'obj'"
date: 2024-01-27
references: [https://github.com/pytest-dev/pytest-asyncio/issues/737]
reproduce:
  python: "3.11"
  as_of: 2024-01-29
  probe: |
    import pathlib, pytest
    pathlib.Path("tests").mkdir()
    pathlib.Path("tests/__init__.py").touch()
    pathlib.Path("tests/test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails: [[pytest-asyncio==0.23.3, pytest==8.0.0], [pytest-asyncio==0.23.0, pytest==8.0.0]]
  passes:
    - [pytest-asyncio==0.23.4]
    - [pytest-asyncio==0.21.2, pytest==8.0.0, as_of==2024-05-01]
    - [pytest-asyncio==0.23.3, pytest==7.4.4]
verified: {date: 2027-01-02, digest: "b68ac9a96707cac8"}
