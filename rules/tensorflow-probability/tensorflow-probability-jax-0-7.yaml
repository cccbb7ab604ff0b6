title: TensorFlow Probability's JAX backend uses pytype_aval_mappings, which jax 0.7 removed
when: {tensorflow-probability: "*", jax: ">=0.7"}
breaks: feature
uses: ["tensorflow_probability.substrates.jax", "distrax", "dynamax"]
symptom: "pytype_aval_mappings"
date: 2025-07-22
references: [https://github.com/jax-ml/jax/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-07-24
  with: [setuptools]
  probe: |
    from tensorflow_probability.substrates import jax as tfp
    tfp.distributions.Normal(0.0, 1.0)
  fails: [[tensorflow-probability==0.25.0, jax==0.7.0]]
  passes: [[tensorflow-probability==0.25.0, jax==0.6.2]]
verified: {date: 2027-01-02, digest: "fb2164ff2fb8ebde"}
