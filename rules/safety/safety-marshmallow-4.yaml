title: Safety before 3.4 passes pass_many to a decorator that marshmallow 4 changed
when: {safety: "<3.4", marshmallow: ">=4"}
breaks: main
uses: [safety]
symptom: "TypeError: ...post_dump() got an unexpected keyword argument 'pass_many'"
date: 2025-04-17
references: [https://github.com/pyupio/safety/issues/715]
reproduce:
  python: "3.12"
  as_of: 2025-04-19
  with: [setuptools<80]
  probe: import safety.formatters.schemas.zero_five
  fails: [[safety==3.3.1, marshmallow==4.0.0]]
  passes:
    - [safety==3.4.0, marshmallow==4.0.0, as_of==2025-04-25]
    - [safety==3.3.1, marshmallow==3.26.2, as_of==2025-12-24]
verified: {date: 2027-01-02, digest: "56f463adc464dc28"}
