title: Ray before 2.6 registers a serializer for ModelField, which pydantic 2 removed
when: {ray: "<2.6", pydantic: ">=2"}
breaks: main
uses: ["ray"]
symptom: "module 'pydantic.fields' has no attribute 'ModelField'"
date: 2023-06-30
references: [https://github.com/ray-project/ray/issues/37019]
reproduce:
  python: "3.10"
  as_of: 2023-07-02
  with: [setuptools==68.0.0]
  probe: |
    from unittest.mock import Mock
    from ray.util import serialization_addons
    serialization_addons.apply(Mock())  # as every worker does when it starts
  fails: [[ray==2.5.1, pydantic==2.0]]
  passes: [[ray==2.6.0, pydantic==2.0, as_of==2023-07-23], [ray==2.5.1, pydantic==1.10.27, as_of==2026-10-31]]
verified: {date: 2027-01-02, digest: "63f9106dce8751a6"}
