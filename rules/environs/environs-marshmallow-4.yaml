title: environs before 11.0 reads marshmallow.__version_info__, which marshmallow 4 removed
when: {environs: "<11", marshmallow: ">=4"}
breaks: import
symptom: "AttributeError: module 'marshmallow' has no attribute '__version_info__'"
date: 2025-04-17
references: [https://github.com/sloria/environs/issues/416]
reproduce:
  python: "3.12"
  as_of: 2025-04-19
  probe: import environs
  fails: [[environs==9.5.0, marshmallow==4.0.0], [environs==10.3.0, marshmallow==4.0.0]]
  passes: [[environs==11.0.0, marshmallow==4.0.0], [environs==9.5.0, marshmallow==3.26.2, as_of==2025-12-24]]
verified: {date: 2027-01-02, digest: "e6e843df8f0cfff3"}
