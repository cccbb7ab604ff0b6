title: mkdocstrings-python before 1.16.3 imports submodules that mkdocstrings 1.0 removed
when: {mkdocstrings-python: "<1.16.3", mkdocstrings: ">=1"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'mkdocstrings."
date: 2025-11-27
references: [https://github.com/mkdocstrings/mkdocstrings/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-11-29
  probe: import mkdocstrings_handlers.python
  fails: [[mkdocstrings-python==1.16.1, mkdocstrings==1.0.0], [mkdocstrings-python==1.16.2, mkdocstrings==1.0.0]]
  passes: [[mkdocstrings-python==1.16.3, mkdocstrings==1.0.0], [mkdocstrings-python==1.16.1, mkdocstrings==0.30.1]]
verified: {date: 2027-01-02, digest: "ea1eeaab884945bc"}
