title: Orbax before 0.11.17 uses DeviceLocalLayout or XlaRuntimeError from where jax 0.7 no longer has them
when: {orbax-checkpoint: "<0.11.17", jax: ">=0.7"}
breaks: import
symptom:
  - "module 'jax.experimental.layout' has no attribute 'DeviceLocalLayout'"
  - "has no attribute 'XlaRuntimeError'"
date: 2025-07-22
references: [https://github.com/google/orbax/issues/2521]
reproduce:
  python: "3.11"
  as_of: 2025-07-24
  probe: import orbax.checkpoint
  fails: [[orbax-checkpoint==0.11.16, jax==0.7.0]]
  passes: [[orbax-checkpoint==0.11.17, jax==0.7.0], [orbax-checkpoint==0.11.16, jax==0.6.2]]
verified: {date: 2027-01-02, digest: "be6a6b83b13362c1"}
