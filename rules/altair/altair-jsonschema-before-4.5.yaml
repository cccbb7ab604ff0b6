title: Altair 4.2.1 uses FORMAT_CHECKER, which jsonschema has only from 4.5
when: {altair: ">=4.2.1,<4.2.2", jsonschema: "<4.5"}
breaks: main
uses: [altair.Chart]
symptom: "AttributeError: type object 'Draft7Validator' has no attribute 'FORMAT_CHECKER'"
date: 2023-01-26
references: [https://github.com/vega/altair/pull/2860]
reproduce:
  python: "3.10"
  as_of: 2023-01-29
  probe: |
    import altair
    altair.Chart("data.csv").mark_bar().to_dict()
  fails: [[altair==4.2.1, jsonschema==4.4.0]]
  passes:
    - [altair==4.2.1, jsonschema==4.5.0]
    - [altair==4.2.2, jsonschema==4.4.0, as_of==2023-01-30]
    - [altair==4.2.0, jsonschema==4.4.0]
verified: {date: 2027-01-02, digest: "fe2f75fbcf7948c7"}
