title: flax 0.10.4 calls jax.api_util.debug_info, which jax has only from 0.5.1
when: {flax: "==0.10.4", jax: "<0.5.1"}
breaks: feature
uses: ["flax .lazy_init", "flax.linen.scan"]
symptom: "AttributeError: module 'jax.api_util' has no attribute 'debug_info'"
date: 2025-02-27
references: [https://github.com/google/flax/issues/4585]
reproduce:
  python: "3.12"
  as_of: 2025-03-01
  probe: |
    import flax.linen as nn, jax
    nn.Dense(3).lazy_init(jax.random.key(0), jax.ShapeDtypeStruct((1, 2), "float32"))
  fails: [[flax==0.10.4, jax==0.5.0]]
  passes: [[flax==0.10.3, jax==0.5.0], [flax==0.10.5, as_of==2025-04-02], [flax==0.10.4, jax==0.5.1]]
verified: {date: 2027-01-02, digest: "3c2458d1c127ec01"}
