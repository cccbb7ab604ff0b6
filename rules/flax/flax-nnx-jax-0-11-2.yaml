title: flax.nnx subclasses HiPrimitive, which jax 0.11.2 removed
when: {flax: "<0.12.10", jax: ">=0.11.2"}
breaks: main
uses: ["flax.nnx"]
symptom: "AttributeError: module 'jax.experimental.hijax' has no attribute"
date: 2026-09-17
references: [https://github.com/google/flax/issues/5596]
reproduce:
  python: "3.12"
  as_of: 2026-09-19
  probe: from flax import nnx
  fails: [[flax==0.12.9, jax==0.11.2]]
  passes: [[flax==0.12.10, jax==0.11.2, as_of==2026-09-26], [flax==0.12.9, jax==0.11.1]]
verified: {date: 2027-01-02, digest: "969168fc9f28c00c"}
