title: The plots of pymoo before 0.6.1.2 call cm.get_cmap, which Matplotlib 3.9.0 lacks
when: {pymoo: "<0.6.1.2", matplotlib: "==3.9.0"}
breaks: feature
uses: ["pymoo.visualization"]
symptom: "AttributeError: module 'matplotlib.cm' has no attribute 'get_cmap'"
date: 2024-05-15
references: [https://github.com/anyoptimization/pymoo/issues/596]
reproduce:
  python: "3.11"
  as_of: 2024-08-15
  with: [numpy==1.26.4]
  probe: |
    from pymoo.visualization.scatter import Scatter
    Scatter()
  fails:
    - [pymoo==0.6.1.1, matplotlib==3.9.0]
  passes:
    - [pymoo==0.6.1.2, matplotlib==3.9.0]
    - [pymoo==0.6.1.1, matplotlib==3.8.4]
    - [pymoo==0.6.1.1, matplotlib==3.9.1.post1]
verified: {date: 2027-01-02, digest: "8fafa9e44718cca9"}
