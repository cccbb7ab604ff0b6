title: statsmodels imports _centered, which SciPy 1.8 made private
when: {statsmodels: "<0.13.1", scipy: ">=1.8"}
breaks: main
uses: [statsmodels.api, statsmodels.formula.api, statsmodels.tsa]
symptom: "ImportError: cannot import name '_centered' from 'scipy.signal.signaltools'"
date: 2022-02-05
references: [https://github.com/statsmodels/statsmodels/issues/8103]
reproduce:
  python: "3.9"
  as_of: 2022-02-19
  probe: import statsmodels.api
  fails: [[statsmodels==0.13.0, scipy==1.8.0]]
  passes: [[statsmodels==0.13.0, scipy==1.7.3], [statsmodels==0.13.1, scipy==1.8.0]]
verified: {date: 2027-01-02, digest: "6c8eed1be9fcf72b"}
