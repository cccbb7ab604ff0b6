title: mkdocstrings-python before 1.10.8 imports names that Griffe 1.0 removed
when: {mkdocstrings-python: "<1.10.8", griffe: ">=1"}
breaks: main
uses: ["~mkdocstrings", "mkdocstrings_handlers"]
symptom: ["No module named 'griffe.", "cannot import name 'patch_logger' from 'griffe'"]
date: 2024-08-16
references: [https://mkdocstrings.github.io/griffe/latest/changelog/, https://mkdocstrings.github.io/python/changelog]
reproduce:
  python: "3.11"
  as_of: 2024-08-18
  probe: import mkdocstrings_handlers.python.handler
  fails: [[mkdocstrings-python==1.10.7, griffe==1.0.0], [mkdocstrings-python==1.10.5, griffe==1.0.0]]
  passes: [[mkdocstrings-python==1.10.8, griffe==1.0.0], [mkdocstrings-python==1.10.7, griffe==0.49.0]]
verified: {date: 2027-01-02, digest: "0cf56566fdcc17ed"}
