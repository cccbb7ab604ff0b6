# jax 0.4.36 dropped trace levels. The releases run are 0.4.27 and 0.6.2.
title: Flax before 0.10 reads the level of a trace, which jax 0.4.36 dropped
when: {flax: "<0.10", jax: ">=0.4.36"}
breaks: main
uses: ["flax"]
symptom: "'EvalTrace' object has no attribute 'level'"
date: 2024-12-05
references: [https://github.com/apax-hub/apax/issues/387]
reproduce:
  python: "3.11"
  as_of: 2025-07-01
  probe: |
    import flax.linen, jax
    flax.linen.Dense(1).init(jax.random.key(0), jax.numpy.ones(1))
  fails: [[flax==0.9.0, jax==0.6.2]]
  passes: [[flax==0.10.0, jax==0.6.2], [flax==0.9.0, jax==0.4.27, jaxlib==0.4.23, numpy==1.26.4, as_of==2024-09-01]]
verified: {date: 2027-01-02, digest: "82bbc23a2523655d"}
