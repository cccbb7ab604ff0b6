title: pycma asks for arrays with copy=False and uses names that NumPy 2 removed
when: {cma: "<3.4", numpy: ">=2"}
breaks: main
uses: [cma]
symptom: "AttributeError: `np.Inf` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import cma
    cma.fmin2(cma.ff.sphere, [1, 1], 1, {"maxiter": 2, "verbose": -9})
  fails: [[cma==3.3.0, numpy==2.0.0]]
  passes: [[cma==3.3.0, numpy==1.26.4], [cma==3.4.0, numpy==2.0.0, as_of==2024-07-08]]
verified: {date: 2027-01-02, digest: "0b8a941dd909cee7"}
