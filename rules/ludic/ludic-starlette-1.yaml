title: ludic.web before 0.5.19 passes on_startup, which Starlette 1.0 removed
when: {ludic: "<0.5.19", starlette: ">=1"}
breaks: feature
uses: [ludic.web]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'on_startup'"
date: 2026-03-22
references: [https://github.com/getludic/ludic/issues/137]
reproduce:
  python: "3.13"
  as_of: 2026-03-24
  with: [python-multipart, typeguard]
  probe: |
    from ludic.web import LudicApp
    LudicApp()
  fails: [[ludic==0.5.18, starlette==1.0.0]]
  passes: [[ludic==0.5.19, starlette==1.0.0, as_of==2026-05-28], [ludic==0.5.18, starlette==0.52.1]]
verified: {date: 2027-01-02, digest: "f897c38f1dfd9524"}
