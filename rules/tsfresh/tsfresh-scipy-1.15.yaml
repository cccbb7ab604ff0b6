title: tsfresh imports cwt and ricker, which SciPy 1.15 removed
when: {tsfresh: "<0.21", scipy: ">=1.15"}
breaks: import
symptom: "ImportError: cannot import name 'cwt' from 'scipy.signal'"
date: 2025-01-03
references: [https://github.com/blue-yonder/tsfresh/issues/1098]
reproduce:
  python: "3.12"
  as_of: 2025-01-17
  with: [numpy<2.1, setuptools<81]
  probe: import tsfresh
  fails: [[tsfresh==0.20.3, scipy==1.15.0]]
  passes: [[tsfresh==0.20.3, scipy==1.14.1], [tsfresh==0.21.0, scipy==1.15.0, as_of==2025-02-19]]
verified: {date: 2027-01-02, digest: "b0d0e4b141cf6ea1"}
