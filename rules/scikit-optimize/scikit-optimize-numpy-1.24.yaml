title: scikit-optimize uses np.int for integer and categorical dimensions, which NumPy 1.24 removed
when: {scikit-optimize: "<0.10", numpy: ">=1.24"}
breaks: main
uses:
  - skopt.gp_minimize
  - skopt.BayesSearchCV
  - skopt.Optimizer
  - skopt.space.Integer
  - skopt.space.Categorical
  - skopt.forest_minimize
symptom: "AttributeError: module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://github.com/scikit-optimize/scikit-optimize/issues/1138]
reproduce:
  python: "3.10"
  as_of: 2023-01-01
  probe: |
    from skopt import gp_minimize
    gp_minimize(lambda point: float(point[0]), [(0, 9)], n_calls=2, n_initial_points=2, acq_optimizer="sampling")
  fails: [[scikit-optimize==0.9.0, numpy==1.24.0]]
  passes: [[scikit-optimize==0.9.0, numpy==1.23.5], [scikit-optimize==0.10.0, numpy==1.24.0, as_of==2024-03-14]]
verified: {date: 2027-01-02, digest: "518445aaf1e21a2d"}
