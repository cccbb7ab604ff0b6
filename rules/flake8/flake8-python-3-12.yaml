title: flake8 before 5.0 treats entry points as a dict, which Python 3.12 ended
when: {flake8: ">=3.8,<5", python: ">=3.12"}
breaks: main
uses: [flake8]
symptom: "AttributeError: 'EntryPoints' object has no attribute 'get'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: |
    from flake8.api.legacy import get_style_guide
    get_style_guide()
  fails: [[flake8==4.0.1], [flake8==3.8.0]]
  passes: [[flake8==5.0.0], [flake8==3.7.9], [flake8==4.0.1, python==3.11]]
verified: {date: 2027-01-02, digest: "0e2dd013bab82e96"}
