title: The pkg_resources of setuptools before 66.1 uses pkgutil.ImpImporter, which Python 3.12 removed
when: {setuptools: "<66.1", python: ">=3.12"}
breaks: main
uses: [pkg_resources, setuptools]
symptom: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'"
date: 2023-10-02
references: [https://github.com/pypa/setuptools/issues/3661]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import pkg_resources
  fails: [[setuptools==66.0.0]]
  passes: [[setuptools==66.1.0], [setuptools==66.0.0, python==3.11]]
verified: {date: 2027-01-02, digest: "a93ecc5c643b96d3"}
