title: pytest-cov before 2.10.1 reads slaveinput, which pytest-xdist 2 removed
when: {pytest-cov: "<2.10.1", pytest-xdist: ">=2"}
breaks: feature
uses: ["pytest ~--cov"]
symptom: "'WorkerController' object has no attribute 'slaveinput'"
date: 2020-08-14
references: [https://github.com/pytest-dev/pytest-cov/blob/master/CHANGELOG.rst]
reproduce:
  python: "3.8"
  as_of: 2020-08-14
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", "-n1", "--cov=."]))
  fails:
    - [pytest-cov==2.2.1, pytest-xdist==2.0.0]
    - [pytest-cov==2.10.0, pytest-xdist==2.0.0]
    - [pytest-cov==2.10.0, pytest-xdist==3.6.1, as_of==2024-04-28]
  passes:
    - [pytest-cov==2.10.1, pytest-xdist==2.0.0]
    - [pytest-cov==2.10.0, pytest-xdist==1.34.0]
verified: {date: 2027-01-02, digest: "e29093d52b5ec99b"}
