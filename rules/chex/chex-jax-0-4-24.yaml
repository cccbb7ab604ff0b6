title: Chex before 0.1.83, and so Optax, uses jax.random.KeyArray, which jax 0.4.24 removed
when: {chex: "<0.1.83", jax: ">=0.4.24"}
breaks: import
symptom: "module 'jax.random' has no attribute 'KeyArray'"
date: 2024-02-06
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-02-10
  with: [jaxlib==0.4.23]
  probe: import chex
  fails: [[chex==0.1.82, jax==0.4.24]]
  passes: [[chex==0.1.83, jax==0.4.24], [chex==0.1.82, jax==0.4.23]]
verified: {date: 2027-01-02, digest: "614db648cb98d267"}
