title: sphinxcontrib-typer before 0.7.1 reads rich_utils.MarkupMode, which Typer 0.20.1 removed
when: {sphinxcontrib-typer: "<0.7.1", typer: ">=0.20.1"}
breaks: import
symptom: "AttributeError: module 'typer.rich_utils' has no attribute 'MarkupMode'"
date: 2025-12-19
references: [https://github.com/sphinx-contrib/typer/issues/54]
reproduce:
  python: "3.12"
  as_of: 2025-12-22
  probe: |
    import sphinxcontrib.typer
  fails:
    - [sphinxcontrib-typer==0.2.1, typer==0.20.1]
    - [sphinxcontrib-typer==0.7.0, typer==0.20.1]
    - [sphinxcontrib-typer==0.7.0, typer==0.25.0, as_of==2026-04-26]
  passes:
    - [sphinxcontrib-typer==0.7.1, typer==0.20.1]
    - [sphinxcontrib-typer==0.7.0, typer==0.20.0]
verified: {date: 2027-01-02, digest: "0e9d028bc6dc5409"}
