title: PDM from 2.21 and up to 2.26.0 imports a private module that Hishel 1.0 removed
when: {pdm: ">=2.21,<=2.26.0", hishel: ">=1"}
breaks: main
uses: [pdm, "~pdm"]
symptom: "No module named 'hishel._serializers'"
date: 2025-10-28
references: [https://github.com/pdm-project/pdm/issues/3657]
reproduce:
  python: "3.12"
  as_of: 2025-10-29
  probe: |
    import pdm.models.session
  fails:
    - [pdm==2.21.0, hishel==1.0.0]
    - [pdm==2.26.0, hishel==1.0.0]
    - [pdm==2.26.0, hishel==2.1.0, as_of==2026-12-05]
  passes:
    - [pdm==2.12.4, hishel==1.0.0]
    - [pdm==2.26.3, hishel==1.0.0, as_of==2025-12-24]
    - [pdm==2.26.0, hishel==0.1.5]
verified: {date: 2027-01-02, digest: "fcac3f9f3cac8392"}
