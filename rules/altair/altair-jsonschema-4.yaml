title: Altair 4.1 validates fold transforms in a way that jsonschema 4 breaks on
when: {altair: "<4.2", jsonschema: ">=4"}
breaks: feature
uses: ["altair .transform_fold"]
symptom: "AttributeError: 'list' object has no attribute 'get'"
date: 2021-09-30
references: [https://github.com/vega/altair/issues/2496]
reproduce:
  python: "3.9"
  as_of: 2021-10-14
  probe: |
    import altair
    altair.Chart("data.csv").transform_fold(["a", "b"], as_=["key", "value"])
  fails: [[altair==4.1.0, jsonschema==4.0.1]]
  passes: [[altair==4.1.0, jsonschema==3.2.0], [altair==4.2.0, jsonschema==4.0.1, as_of==2022-01-01]]
verified: {date: 2027-01-02, digest: "d8c699c7e482fc19"}
