# jaxlib 0.6.1 removed the module. The releases run are 0.4.23 and 0.6.2.
title: Equinox before 0.12.2 imports jaxlib.xla_extension, which jaxlib 0.6.1 removed
when: {equinox: "<0.12.2", jaxlib: ">=0.6.1"}
breaks: import
symptom: "No module named 'jaxlib.xla_extension'"
date: 2025-05-21
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-07-01
  probe: import equinox
  fails: [[equinox==0.12.1, jax==0.6.2, jaxlib==0.6.2]]
  passes:
    - [equinox==0.12.2, jax==0.6.2, jaxlib==0.6.2]
    - [equinox==0.11.4, jax==0.4.25, jaxlib==0.4.23, as_of==2024-03-01]
verified: {date: 2027-01-02, digest: "3dc58f4e986670aa"}
