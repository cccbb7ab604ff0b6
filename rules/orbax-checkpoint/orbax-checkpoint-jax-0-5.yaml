# jax 0.5 removed the option. The releases run are 0.4.27 and 0.6.2.
title: Orbax 0.5.21 to 0.10.2 reads the enable_memories option as it saves, which jax 0.5 removed
when: {orbax-checkpoint: ">=0.5.21,<0.10.3", jax: ">=0.5"}
breaks: main
uses: ["orbax.checkpoint", "flax.training.checkpoints"]
symptom: "module 'jax._src.config' has no attribute 'enable_memories'"
date: 2025-01-17
references: [https://github.com/google/flax/issues/4535]
reproduce:
  python: "3.11"
  as_of: 2025-07-01
  probe: |
    import os, jax, orbax.checkpoint
    orbax.checkpoint.PyTreeCheckpointer().save(os.path.abspath("saved"), {"a": jax.numpy.ones(1)})
  fails: [[orbax-checkpoint==0.6.4, jax==0.6.2]]
  passes:
    - [orbax-checkpoint==0.10.3, jax==0.6.2]
    - [orbax-checkpoint==0.5.20, jax==0.6.2]
    - [orbax-checkpoint==0.6.4, jax==0.4.27, jaxlib==0.4.23, numpy==1.26.4, as_of==2024-09-20]
verified: {date: 2027-01-02, digest: "06c5f5aaccc4b612"}
