title: statsmodels imports _lazywhere, which SciPy 1.16 removed
when: {statsmodels: "<0.14.5", scipy: ">=1.16"}
breaks: main
uses: [statsmodels.api, statsmodels.formula.api, statsmodels.tsa.api, statsmodels.distributions, statsmodels.discrete]
symptom: "ImportError: cannot import name '_lazywhere' from 'scipy._lib._util'"
date: 2025-06-22
references: [https://github.com/statsmodels/statsmodels/issues/9584]
reproduce:
  python: "3.11"
  as_of: 2025-07-06
  probe: import statsmodels.api
  fails: [[statsmodels==0.14.4, scipy==1.16.0]]
  passes: [[statsmodels==0.14.4, scipy==1.15.3], [statsmodels==0.14.5, scipy==1.16.0, as_of==2025-07-10]]
verified: {date: 2027-01-02, digest: "fede67831ec5dc42"}
