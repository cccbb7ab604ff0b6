title: NumPyro before 0.19 imports pjit_p, which jax 0.7 removed
when: {numpyro: "<0.19", jax: ">=0.7"}
breaks: import
symptom: "cannot import name 'pjit_p' from 'jax.experimental.pjit'"
date: 2025-07-22
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-07-24
  probe: import numpyro
  fails: [[numpyro==0.18.0, jax==0.7.0]]
  passes: [[numpyro==0.19.0, jax==0.7.0, as_of==2025-08-07], [numpyro==0.18.0, jax==0.6.2]]
verified: {date: 2027-01-02, digest: "e4e4adc4102afa0e"}
