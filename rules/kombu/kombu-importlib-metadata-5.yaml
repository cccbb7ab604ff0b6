title: On Python 3.7, kombu treats entry points as a dict, which importlib-metadata 5 ended
when: {kombu: "*", importlib-metadata: ">=5", python: "<3.8"}
breaks: main
uses: [kombu, celery]
symptom:
  - "AttributeError: 'EntryPoints' object has no attribute 'get'"
  - "ImportError: cannot import name 'Celery' from 'celery'"
date: 2022-10-02
references: [https://github.com/celery/kombu/issues/1600]
reproduce:
  python: "3.7"
  as_of: 2022-10-04
  probe: import kombu.serialization
  fails: [[kombu==5.2.4, importlib-metadata==5.0.0]]
  passes: [[kombu==5.2.4, importlib-metadata==4.13.0], [kombu==5.2.4, importlib-metadata==5.0.0, python==3.8]]
verified: {date: 2027-01-02, digest: "a9949f4fdc19d877"}
