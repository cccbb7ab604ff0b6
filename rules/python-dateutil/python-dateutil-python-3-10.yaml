title: python-dateutil before 2.7 uses collections.Callable, which Python 3.10 removed
when: {python-dateutil: "<2.7", python: ">=3.10"}
breaks: main
uses: [dateutil.parser]
symptom: "AttributeError: module 'collections' has no attribute 'Callable'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    import dateutil.parser
    dateutil.parser.parse("2020-01-01")
  fails: [[python-dateutil==2.6.1]]
  passes: [[python-dateutil==2.7.0], [python-dateutil==2.6.1, python==3.9]]
verified: {date: 2027-01-02, digest: "6de3c7959f4a7790"}
