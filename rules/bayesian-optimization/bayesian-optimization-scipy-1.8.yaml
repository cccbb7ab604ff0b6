title: bayesian-optimization indexes the minimiser's result, which SciPy 1.8 returns as a number
when: {bayesian-optimization: "<1.3.0", scipy: ">=1.8"}
breaks: main
uses: ["bayes_opt"]
symptom: "TypeError: 'float' object is not subscriptable"
date: 2022-02-05
references: [https://github.com/bayesian-optimization/BayesianOptimization/issues/300]
reproduce:
  python: "3.9"
  as_of: 2022-02-08
  with: [wheel]
  probe: |
    from bayes_opt import BayesianOptimization
    BayesianOptimization(lambda x: -x * x, {"x": (-1, 1)}, random_state=0).maximize(init_points=2, n_iter=1)
  fails: [[bayesian-optimization==1.2.0, scipy==1.8.0], [bayesian-optimization==1.0.1, scipy==1.8.0]]
  passes:
    - [bayesian-optimization==1.3.0, scipy==1.8.0, as_of==2022-10-24]
    - [bayesian-optimization==1.2.0, scipy==1.7.3]
verified: {date: 2027-01-02, digest: "d8fac6b82f9dda61"}
