title: elasticsearch from 7.7 and before 7.15 reads np.float_ on import, which NumPy 2 removed
when: {elasticsearch: ">=7.7,<7.15", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead."
date: 2024-06-16
references: [https://github.com/elastic/elasticsearch-py/issues/2715]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import elasticsearch
  fails:
    - [elasticsearch==7.13.4, numpy==2.0.0]
    - [elasticsearch==7.14.2, numpy==2.0.0]
    - [elasticsearch==7.7.0, numpy==2.0.0]
  passes:
    - [elasticsearch==7.15.0, numpy==2.0.0]
    - [elasticsearch==7.6.0, numpy==2.0.0]
    - [elasticsearch==7.13.4, numpy==1.26.4]
verified: {date: 2027-01-02, digest: "ce485a845c8373e4"}
