title: motmetrics calls np.asfarray, which NumPy 2 removed
when: {motmetrics: "*", numpy: ">=2"}
breaks: main
uses: [motmetrics.distances, motmetrics.utils.compare_to_groundtruth]
symptom: "AttributeError: `np.asfarray` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import motmetrics
    motmetrics.distances.iou_matrix([[0, 0, 1, 1]], [[0, 0, 1, 1]])
  fails: [[motmetrics==1.4.0, numpy==2.0.0]]
  passes: [[motmetrics==1.4.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "5a40343f28645419"}
