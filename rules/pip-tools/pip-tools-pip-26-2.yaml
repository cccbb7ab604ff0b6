title: pip-sync before pip-tools 7.6.1 imports stdlib_pkgs, which pip 26.2 removed
when: {pip-tools: "<7.6.1", pip: ">=26.2"}
breaks: main
uses: ["piptools", "~pip-sync"]
symptom: "ImportError: cannot import name 'stdlib_pkgs' from 'pip._internal.utils.compat'"
date: 2026-07-29
references: [https://github.com/digital-land/digital-land.info/issues/548]
reproduce:
  python: "3.13"
  as_of: 2026-12-01
  probe: |
    import piptools.scripts.sync
  fails:
    - [pip-tools==7.6.0, pip==26.2]
  passes:
    - [pip-tools==7.6.1, pip==26.2]
    - [pip-tools==7.6.0, pip==26.1.2]
verified: {date: 2027-01-02, digest: "21e5120a032df932"}
