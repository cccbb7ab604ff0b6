title: pip before 23.1.2 vendors a pkg_resources that uses pkgutil.ImpImporter, which Python 3.12 removed
when: {pip: "<23.1.2", python: ">=3.12"}
breaks: main
uses: [pip]
symptom: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed, https://pip.pypa.io/en/stable/news/]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import pip._vendor.pkg_resources
  fails: [[pip==23.1.1]]
  passes: [[pip==23.1.2], [pip==23.1.1, python==3.11]]
verified: {date: 2027-01-02, digest: "505f3ba850e1e0df"}
