# jaxlib 0.4.26 was the first built for NumPy 2. The nearest passing release run is 0.6.2.
title: jaxlib before 0.4.26 is built for NumPy 1
when: {jaxlib: "<0.4.26", numpy: ">=2"}
breaks: main
uses: ["jax"]
symptom:
  - "numpy.core._multiarray_umath failed to import"
  - "_ARRAY_API not found"
  - "numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://github.com/google/jax/issues/19246]
reproduce:
  python: "3.11"
  as_of: 2024-06-20
  probe: |
    import jax
    jax.numpy.ones(1)
  fails: [[jaxlib==0.4.23, jax==0.4.25, numpy==2.0.0]]
  passes: [[jaxlib==0.6.2, jax==0.6.2, numpy==2.0.0, as_of==2025-07-01], [jaxlib==0.4.23, jax==0.4.25, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "54b6803fb7f2bd85"}
