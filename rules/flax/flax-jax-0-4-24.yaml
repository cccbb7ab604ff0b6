title: Flax before 0.7.5 imports jax.linear_util, which jax 0.4.24 removed
when: {flax: "<0.7.5", jax: ">=0.4.24"}
breaks: import
symptom: "cannot import name 'linear_util' from 'jax'"
date: 2024-02-06
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
fixes: [["flax>=0.8"], ["jax<0.4.24"]]
reproduce:
  python: "3.11"
  as_of: 2024-02-10
  with: [jaxlib==0.4.23]
  probe: import flax.linen
  fails: [[flax==0.7.4, jax==0.4.24]]
  passes: [[flax==0.7.5, jax==0.4.24], [flax==0.7.4, jax==0.4.23]]
verified: {date: 2027-01-02, digest: "a3dc1e073b9212f2"}
