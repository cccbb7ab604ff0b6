title: Haiku before 0.0.11 uses jax.linear_util, which jax 0.4.24 removed
when: {dm-haiku: "<0.0.11", jax: ">=0.4.24"}
breaks: import
symptom: "module 'jax' has no attribute 'linear_util'"
date: 2024-02-06
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-02-10
  with: [jaxlib==0.4.23, typing-extensions]
  probe: import haiku
  fails: [[dm-haiku==0.0.10, jax==0.4.24]]
  passes: [[dm-haiku==0.0.11, jax==0.4.24], [dm-haiku==0.0.10, jax==0.4.23]]
verified: {date: 2027-01-02, digest: "0909ee51e714c9e3"}
