title: pip-tools before 7.5 clears a cache that pip 25.1 removed when it generates hashes
when: {pip-tools: "<7.5", pip: ">=25.1"}
breaks: feature
uses: [piptools, "~--generate-hashes"]
symptom: "AttributeError: 'function' object has no attribute 'cache_clear'"
date: 2025-04-26
references: [https://github.com/jazzband/pip-tools/commit/135f14e22fb60a03577e195ae3385a113aa494c3]
reproduce:
  python: "3.12"
  as_of: 2025-04-29
  probe: |
    from piptools.repositories import PyPIRepository
    with PyPIRepository(["--no-index"], cache_dir="cache").allow_all_wheels():
        pass
  fails:
    - [pip-tools==6.6.1, pip==25.1]
    - [pip-tools==7.4.1, pip==25.1]
    - [pip-tools==7.4.1, pip==26.3.1, as_of==2026-12-10]
  passes:
    - [pip-tools==7.5.0, pip==25.1, as_of==2025-07-31]
    - [pip-tools==7.4.1, pip==25.0.1]
verified: {date: 2027-01-02, digest: "5d7a849ad7196685"}
