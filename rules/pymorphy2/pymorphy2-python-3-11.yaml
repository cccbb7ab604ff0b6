title: pymorphy2 calls inspect.getargspec, which Python 3.11 removed
when: {pymorphy2: ">=0.9", python: ">=3.11"}
breaks: main
uses: ["pymorphy2"]
symptom: "module 'inspect' has no attribute 'getargspec'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
advice: pymorphy3 is the maintained fork.
reproduce:
  python: "3.11"
  as_of: 2023-06-01
  with: [setuptools]
  probe: |
    import pymorphy2
    pymorphy2.MorphAnalyzer()
  fails: [[pymorphy2==0.9.1]]
  passes: [[pymorphy2==0.8], [pymorphy2==0.9.1, python==3.10]]
verified: {date: 2027-01-02, digest: "dc534f64c0d5c0b3"}
