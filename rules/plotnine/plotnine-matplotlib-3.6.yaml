title: plotnine imports a private contouring module that matplotlib 3.6 removed
when: {plotnine: "<0.10.0", matplotlib: ">=3.6"}
breaks: import
symptom: "No module named 'matplotlib._contour'"
date: 2022-09-16
references: [https://github.com/has2k1/plotnine/issues/620]
reproduce:
  python: "3.10"
  as_of: 2022-09-19
  with: [setuptools]
  probe: import plotnine
  fails: [[plotnine==0.9.0, matplotlib==3.6.0], [plotnine==0.7.0, matplotlib==3.6.0]]
  passes: [[plotnine==0.10.0, matplotlib==3.6.0, as_of==2022-09-29], [plotnine==0.9.0, matplotlib==3.5.3]]
verified: {date: 2027-01-02, digest: "ad86d9bab0250078"}
