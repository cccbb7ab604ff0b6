title: Shapely 2 wheels built against NumPy 1 cannot load under NumPy 2
when: {shapely: ">=2,<2.0.4", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import shapely
  fails: [[shapely==2.0.2, numpy==2.0.0], [shapely==2.0.0, numpy==2.0.0]]
  passes: [[shapely==2.0.2, numpy==1.26.4], [shapely==2.0.4, numpy==2.0.0], [shapely==1.8.5.post1, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "600c0fbc04e5070e"}
