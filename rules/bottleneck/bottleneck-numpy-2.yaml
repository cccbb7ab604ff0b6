title: Bottleneck wheels built against NumPy 1 cannot load under NumPy 2
when: {bottleneck: "<1.4", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import bottleneck
  fails: [[bottleneck==1.3.8, numpy==2.0.0]]
  passes: [[bottleneck==1.3.7, numpy==1.26.4], [bottleneck==1.4.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "d9fb0f48281816ed"}
