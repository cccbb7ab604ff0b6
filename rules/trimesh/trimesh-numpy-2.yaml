title: trimesh calls ndarray.ptp, which NumPy 2 removed
when: {trimesh: "<4.4", numpy: ">=2"}
breaks: main
uses: [trimesh]
symptom: "AttributeError: `ptp` was removed from the ndarray class in NumPy 2.0. Use np.ptp(arr, ...) instead"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import trimesh
    trimesh.creation.box().extents
  fails: [[trimesh==4.3.2, numpy==2.0.0]]
  passes: [[trimesh==3.23.5, numpy==1.26.4], [trimesh==4.4.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "771ad8b66dae500c"}
