title: ArviZ imports scipy.signal.gaussian, which SciPy 1.13 removed
when: {arviz: "<0.18", scipy: ">=1.13"}
breaks: import
symptom: "ImportError: cannot import name 'gaussian' from 'scipy.signal'"
date: 2024-04-02
references: [https://github.com/arviz-devs/arviz/issues/2336]
reproduce:
  python: "3.11"
  as_of: 2024-04-16
  probe: import arviz
  fails: [[arviz==0.17.1, scipy==1.13.0]]
  passes: [[arviz==0.17.1, scipy==1.12.0], [arviz==0.18.0, scipy==1.13.0]]
verified: {date: 2027-01-02, digest: "adb8a1063a592d34"}
