title: On Python 3.7, flake8 before 4.0 treats entry points as a dict, which importlib-metadata 5 ended
when: {flake8: ">=3.8,<4", importlib-metadata: ">=5", python: "<3.8"}
breaks: main
uses: [flake8]
symptom: "AttributeError: 'EntryPoints' object has no attribute 'get'"
date: 2022-10-02
references: [https://github.com/python/importlib_metadata/blob/main/NEWS.rst]
reproduce:
  python: "3.7"
  as_of: 2022-10-04
  probe: |
    from flake8.api.legacy import get_style_guide
    get_style_guide()
  fails: [[flake8==3.9.2, importlib-metadata==5.0.0], [flake8==3.8.0, importlib-metadata==5.0.0]]
  passes:
    - [flake8==4.0.0]
    - [flake8==3.7.9, importlib-metadata==5.0.0]
    - [flake8==3.9.2, importlib-metadata==4.13.0]
    - [flake8==3.9.2, importlib-metadata==5.0.0, python==3.8]
verified: {date: 2027-01-02, digest: "d947a284e9f1bb75"}
