title: Safety from 3 and before 3.6.1 reads typer.rich_utils, which Typer 0.17 no longer imports by itself
when: {safety: ">=3,<3.6.1", typer: ">=0.17"}
breaks: main
uses: [safety, "~safety"]
symptom: "module 'typer' has no attribute 'rich_utils'"
date: 2025-08-30
references: [https://github.com/pyupio/safety/issues/778]
reproduce:
  python: "3.12"
  as_of: 2025-09-01
  probe: |
    import safety.cli
  fails:
    - [safety==3.0.0, typer==0.17.0]
    - [safety==3.6.0, typer==0.17.0]
    - [safety==3.6.0, typer==0.35.0, as_of==2026-12-31]
  passes:
    - [safety==2.3.5, typer==0.17.0]
    - [safety==3.6.1, typer==0.17.0]
    - [safety==3.6.0, typer==0.16.1]
verified: {date: 2027-01-02, digest: "2ded85eaec3768db"}
