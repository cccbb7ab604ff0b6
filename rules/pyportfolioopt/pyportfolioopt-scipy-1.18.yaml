title: PyPortfolioOpt's HRPOpt reads _LINKAGE_METHODS, which SciPy 1.18 removed
when: {pyportfolioopt: "*", scipy: ">=1.18"}
breaks: feature
uses: [pypfopt.HRPOpt, pypfopt.hierarchical_portfolio]
symptom: "AttributeError: module 'scipy.cluster.hierarchy' has no attribute '_LINKAGE_METHODS'"
date: 2026-06-19
references: [https://github.com/PyPortfolio/PyPortfolioOpt/issues/754]
reproduce:
  python: "3.12"
  as_of: 2026-07-03
  with: [packaging]
  probe: |
    import numpy as np, pandas
    from pypfopt import HRPOpt
    HRPOpt(pandas.DataFrame(np.random.rand(9, 3))).optimize()
  fails: [[pyportfolioopt==1.6.0, scipy==1.18.0]]
  passes: [[pyportfolioopt==1.6.0, scipy==1.17.1]]
verified: {date: 2027-01-02, digest: "eef1cd0e9a71898b"}
