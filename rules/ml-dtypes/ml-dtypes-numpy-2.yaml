title: ml_dtypes before 0.4, which TensorFlow, Keras and JAX load, is built for NumPy 1
when: {ml-dtypes: "<0.4", numpy: ">=2"}
breaks: import
symptom:
  - "numpy.core._multiarray_umath failed to import"
  - "numpy.core.umath failed to import"
  - "_ARRAY_API not found"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import ml_dtypes
  fails: [[ml-dtypes==0.3.2, numpy==2.0.0]]
  passes: [[ml-dtypes==0.4.0, numpy==2.0.0], [ml-dtypes==0.3.2, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "1b970e30b83271bd"}
