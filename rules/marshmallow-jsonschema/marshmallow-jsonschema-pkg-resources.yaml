title: marshmallow-jsonschema before 0.14 imports pkg_resources, which setuptools 82 removed
when: {marshmallow-jsonschema: "<0.14", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  with: [marshmallow<4]
  probe: import marshmallow_jsonschema
  fails: [[marshmallow-jsonschema==0.13.0, setuptools==82.0.0], [marshmallow-jsonschema==0.13.0, no setuptools]]
  passes:
    - [marshmallow-jsonschema==0.14.0, setuptools==82.0.0, as_of==2026-04-21]
    - [marshmallow-jsonschema==0.13.0, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "3020a4df5cd898bd"}
