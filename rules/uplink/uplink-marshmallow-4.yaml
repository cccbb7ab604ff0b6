title: Uplink before 0.10 reads marshmallow.__version__, which marshmallow 4 removed
when: {uplink: "<0.10", marshmallow: ">=4"}
breaks: import
symptom: "AttributeError: module 'marshmallow' has no attribute '__version__'"
date: 2025-04-17
references: [https://github.com/prkumar/uplink/issues/333]
reproduce:
  python: "3.11"
  as_of: 2025-05-07
  with: [setuptools<80]
  probe: |
    import uplink
  fails:
    - [uplink==0.9.1, marshmallow==4.0.0]
    - [uplink==0.9.7, marshmallow==4.0.0]
    - [uplink==0.9.7, marshmallow==4.4.0, as_of==2026-11-04]
  passes:
    - [uplink==0.10.0, marshmallow==4.0.0, as_of==2025-06-14]
    - [uplink==0.9.7, marshmallow==3.26.2, as_of==2025-12-22]
verified: {date: 2027-01-02, digest: "c6bdc6ebc0100689"}
