title: dwave-cloud-client 0.9 to 0.10.5 defines root models in the way that Pydantic 2 refuses
when: {dwave-cloud-client: ">=0.9,<0.10.6", pydantic: ">=2"}
breaks: import
symptom: "TypeError: To define root models, use `pydantic.RootModel`"
date: 2023-06-30
references: [https://github.com/dwavesystems/dwave-cloud-client/issues/553]
reproduce:
  python: "3.10"
  as_of: 2023-07-01
  with: [setuptools, numpy]
  probe: import dwave.cloud
  fails:
    - [dwave-cloud-client==0.9.0, pydantic==2.0]
    - [dwave-cloud-client==0.10.5, pydantic==2.0]
    - [dwave-cloud-client==0.10.5, pydantic==2.12.5, as_of==2025-11-26]
  passes:
    - [dwave-cloud-client==0.8.7, pydantic==2.0]
    - [dwave-cloud-client==0.10.6]
    - [dwave-cloud-client==0.10.5, pydantic==1.10.26, as_of==2025-12-18]
verified: {date: 2027-01-02, digest: "eb6076ef687f8050"}
