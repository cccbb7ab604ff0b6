title: spaCy before 3.8.15 imports click, which Typer 0.26 no longer brings
when: {spacy: "<3.8.15", typer: ">=0.26", click: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'click'"
date: 2026-05-26
references: [https://github.com/explosion/spaCy/releases, https://typer.tiangolo.com/release-notes/]
reproduce:
  python: "3.12"
  as_of: 2026-05-28
  probe: import spacy
  fails: [[spacy==3.8.14, typer==0.26.0]]
  passes:
    - [spacy==3.8.15, typer==0.26.0, as_of==2026-08-09]
    - [spacy==3.8.14, typer==0.25.1]
    - [spacy==3.8.14, typer==0.26.0, click==8.4.1]
verified: {date: 2027-01-02, digest: "692cda32da1d3f31"}
