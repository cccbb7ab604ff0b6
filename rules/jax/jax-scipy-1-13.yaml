title: jax.scipy before 0.4.24 wraps scipy.linalg.tril, which SciPy 1.13 removed
when: {jax: "<0.4.24", scipy: ">=1.13"}
breaks: main
uses: ["jax.scipy.linalg"]
symptom: "AttributeError: module 'scipy.linalg' has no attribute 'tril'"
date: 2024-04-02
references: [https://github.com/octo-models/octo/issues/71]
reproduce:
  python: "3.11"
  as_of: 2024-04-06
  probe: import jax.scipy.linalg
  fails: [[jax==0.4.23, jaxlib==0.4.23, scipy==1.13.0]]
  passes: [[jax==0.4.24, jaxlib==0.4.23, scipy==1.13.0], [jax==0.4.23, jaxlib==0.4.23, scipy==1.12.0]]
verified: {date: 2027-01-02, digest: "97e2349f15b311c9"}
