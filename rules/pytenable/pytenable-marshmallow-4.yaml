title: pyTenable before 1.7.5 passes arguments that marshmallow 4 removed
when: {pytenable: "<1.7.5", marshmallow: ">=4"}
breaks: main
uses: [tenable.nessus, tenable.io]
symptom: "TypeError: ...pre_load() got an unexpected keyword argument 'pass_many'"
date: 2025-04-17
references: [https://github.com/tenable/pyTenable/issues/910]
reproduce:
  python: "3.12"
  as_of: 2025-04-19
  probe: import tenable.nessus
  fails: [[pytenable==1.7.4, marshmallow==4.0.0]]
  passes: [[pytenable==1.7.5], [pytenable==1.7.4, marshmallow==3.26.2, as_of==2025-12-24]]
verified: {date: 2027-01-02, digest: "8a6f5fb274a7dbdb"}
