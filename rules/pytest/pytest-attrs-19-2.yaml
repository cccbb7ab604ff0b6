title: pytest from 4.0.1 and before 4.3 passes convert to attr.ib, which attrs 19.2 removed
when: {pytest: ">=4.0.1,<4.3", attrs: ">=19.2"}
breaks: main
uses: [pytest]
symptom: "TypeError: attrib() got an unexpected keyword argument 'convert'"
date: 2019-10-01
references: [https://github.com/pytest-dev/pytest/issues/5903]
reproduce:
  python: "3.7"
  as_of: 2019-10-05
  with: [setuptools, atomicwrites==1.4.1]
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q"]))
  fails:
    - [pytest==4.0.1, attrs==19.2.0]
    - [pytest==4.2.1, attrs==19.2.0]
    - [pytest==4.0.2, attrs==19.2.0]
    - [pytest==4.0.2, attrs==24.2.0, as_of==2024-08-06]
  passes:
    - [pytest==4.0.0, attrs==19.2.0]
    - [pytest==4.3.0, attrs==19.2.0]
    - [pytest==4.0.2, attrs==19.1.0]
verified: {date: 2027-01-02, digest: "cb94c72ec393b9c9"}
