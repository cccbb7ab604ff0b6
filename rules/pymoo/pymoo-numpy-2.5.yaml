title: pymoo calls np.row_stack, which NumPy 2.5 removed
when: {pymoo: "<0.6.1.6", numpy: ">=2.5"}
breaks: main
uses: [pymoo.optimize]
symptom: "AttributeError: module 'numpy' has no attribute 'row_stack'"
date: 2026-06-21
references: [https://numpy.org/devdocs/release/2.5.0-notes.html#expired-deprecations]
reproduce:
  python: "3.12"
  as_of: 2026-07-05
  probe: |
    from pymoo.algorithms.moo.nsga2 import NSGA2
    from pymoo.optimize import minimize
    from pymoo.problems import get_problem
    minimize(get_problem("zdt1"), NSGA2(pop_size=10), ("n_gen", 2))
  fails: [[pymoo==0.6.1.5, numpy==2.5.0]]
  passes: [[pymoo==0.6.1.5, numpy==2.4.6], [pymoo==0.6.1.6, numpy==2.5.0]]
verified: {date: 2027-01-02, digest: "9a5de76fa99b213f"}
