title: On Python 3.7, stevedore 3.5.0 takes the entry points for a dict, which they are not in importlib-metadata 5
when: {stevedore: "==3.5.0", importlib-metadata: ">=5", python: "<3.8"}
breaks: main
uses: [stevedore, bandit]
symptom: "AttributeError: 'EntryPoints' object has no attribute 'items'"
date: 2022-10-02
references: [https://github.com/PyCQA/bandit/issues/951]
reproduce:
  python: "3.7"
  as_of: 2022-10-03
  probe: |
    import os
    os.environ["XDG_CACHE_HOME"] = os.getcwd()
    import stevedore
    stevedore.ExtensionManager("stevedore.example.formatter")
  fails:
    - [stevedore==3.5.0, importlib-metadata==5.0.0]
    - [stevedore==3.5.0, importlib-metadata==6.7.0, as_of==2023-06-18]
  passes:
    - [stevedore==3.4.2, importlib-metadata==5.0.0, as_of==2022-10-20]
    - [stevedore==3.5.1, importlib-metadata==5.0.0, as_of==2022-10-13]
    - [stevedore==3.5.0, importlib-metadata==4.13.0]
    - [stevedore==3.5.0, importlib-metadata==5.0.0, python==3.8]
verified: {date: 2027-01-02, digest: "fb3638206a6a8e2d"}
