title: Notebook 6 calls the warn helper of traitlets without the stacklevel that 5.10 requires
when: {notebook: ">=6.3,<6.5.6", traitlets: ">=5.10"}
breaks: main
uses: [notebook.notebookapp, "~notebook subprocess"]
symptom: "TypeError: warn() missing 1 required keyword-only argument: 'stacklevel'"
date: 2023-09-14
references: [https://github.com/jupyter/notebook/pull/7051]
reproduce:
  python: "3.10"
  as_of: 2023-09-28
  probe: |
    from notebook.notebookapp import NotebookApp
    NotebookApp()
  fails: [[notebook==6.5.5, traitlets==5.10.0], [notebook==6.3.0, traitlets==5.10.0]]
  passes:
    - [notebook==6.5.4, traitlets==5.9.0]
    - [notebook==6.5.6, traitlets==5.10.0]
    - [notebook==6.2.0, traitlets==5.10.0]
verified: {date: 2027-01-02, digest: "2b18806f6da11976"}
