title: Safety from 2 and before 2.3.4 imports LegacyVersion, which packaging 22 removed
when: {safety: ">=2,<2.3.4", packaging: ">=22"}
breaks: main
uses: [safety, "~safety"]
symptom: "cannot import name 'LegacyVersion' from 'packaging.version'"
date: 2022-12-07
references: [https://github.com/pyupio/safety/issues/437]
reproduce:
  python: "3.10"
  as_of: 2022-12-08
  probe: |
    import safety.cli
  fails:
    - [safety==2.0.0, packaging==22.0]
    - [safety==2.3.3, packaging==22.0]
    - [safety==2.3.3, packaging==26.4, as_of==2026-11-23]
  passes:
    - [safety==1.10.3, packaging==22.0]
    - [safety==2.3.4, packaging==22.0]
    - [safety==2.3.3, packaging==21.3]
verified: {date: 2027-01-02, digest: "a3a9f77490362103"}
