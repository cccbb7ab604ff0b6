title: invoke before 2.0 uses inspect.getargspec, which Python 3.11 removed
when: {invoke: "<2", python: ">=3.11"}
breaks: main
uses: [invoke, fabric]
symptom: "AttributeError: module 'inspect' has no attribute 'getargspec'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: |
    import invoke
    @invoke.task
    def build(c): ...
    build.get_arguments()
  fails: [[invoke==1.7.3]]
  passes: [[invoke==2.0.0, as_of==2023-01-18], [invoke==1.7.3, python==3.10]]
verified: {date: 2027-01-02, digest: "b57c88e6ad5eb96c"}
