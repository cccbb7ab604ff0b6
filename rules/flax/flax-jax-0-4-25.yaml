title: Flax before 0.8 calls define_bool_state, which jax 0.4.25 removed from its config
when: {flax: "<0.8", jax: ">=0.4.25"}
breaks: import
symptom: "'Config' object has no attribute 'define_bool_state'"
date: 2024-02-26
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-03-01
  with: [jaxlib==0.4.23]
  probe: import flax
  fails: [[flax==0.7.5, jax==0.4.25]]
  passes: [[flax==0.8.0, jax==0.4.25], [flax==0.7.5, jax==0.4.24]]
verified: {date: 2027-01-02, digest: "1a38adeb5c9f58cd"}
