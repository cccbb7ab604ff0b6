# jax 0.6 removed the names, and jaxlib 0.6.1 the module. The releases run are 0.4.25 and 0.6.2.
title: Equinox before 0.11.11 uses Primitive and Jaxpr from jax.core, which jax 0.6 removed
when: {equinox: "<0.11.11", jax: ">=0.6"}
breaks: import
symptom:
  - "jax.core.Primitive was removed in JAX v0.6.0"
  - "module 'jax.core' has no attribute 'Primitive'"
date: 2025-04-17
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
fixes: [["equinox>=0.12.2"], ["jax<0.6"]]
reproduce:
  python: "3.11"
  as_of: 2025-07-01
  probe: import equinox
  fails: [[equinox==0.11.10, jax==0.6.2]]
  passes: [[equinox==0.12.2, jax==0.6.2], [equinox==0.11.4, jax==0.4.25, jaxlib==0.4.23, as_of==2024-03-01]]
verified: {date: 2027-01-02, digest: "1e7b248f21bae28d"}
