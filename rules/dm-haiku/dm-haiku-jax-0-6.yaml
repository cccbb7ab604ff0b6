# jax 0.6 removed the name. The releases run are 0.4.25 and 0.6.2.
title: Haiku before 0.0.14 uses jax.core.JaxprEqn, which jax 0.6 removed
when: {dm-haiku: "<0.0.14", jax: ">=0.6"}
breaks: import
symptom:
  - "jax.core.JaxprEqn was removed in JAX v0.6.0"
  - "module 'jax.core' has no attribute 'JaxprEqn'"
date: 2025-04-17
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-07-01
  with: [typing-extensions]
  probe: import haiku
  fails: [[dm-haiku==0.0.13, jax==0.6.2]]
  passes: [[dm-haiku==0.0.14, jax==0.6.2], [dm-haiku==0.0.13, jax==0.4.25, jaxlib==0.4.23, as_of==2024-03-01]]
verified: {date: 2027-01-02, digest: "4b77f80406b77bfa"}
