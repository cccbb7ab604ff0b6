title: pytest-rerunfailures before 10.3 imports pkg_resources, which setuptools 82 removed, so pytest cannot start
when: {pytest-rerunfailures: "<10.3", setuptools: [absent, ">=82"]}
breaks: main
uses: [pytest]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/pytest-dev/pytest-rerunfailures/issues/320]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import pytest, pytest_rerunfailures
  fails: [[pytest-rerunfailures==10.2, setuptools==82.0.0], [pytest-rerunfailures==10.2, no setuptools]]
  passes: [[pytest-rerunfailures==10.3, setuptools==82.0.0], [pytest-rerunfailures==10.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "6a61862cb7e3a0aa"}
