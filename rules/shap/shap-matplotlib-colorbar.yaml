title: SHAP adds a colour bar without naming its axes, which matplotlib 3.6.0 and 3.8 refuse
when: {shap: "<0.42.1", matplotlib: ["==3.6.0", ">=3.8"]}
breaks: feature
uses: ["shap.summary_plot", "shap.plots.beeswarm"]
symptom: "ValueError: Unable to determine Axes to steal space for Colorbar"
date: 2022-09-16
references: [https://github.com/shap/shap/issues/2687]
reproduce:
  python: "3.9"
  as_of: 2022-09-19
  with: ["numpy<1.24"]
  probe: |
    import numpy, shap
    shap.summary_plot(numpy.eye(3), numpy.eye(3), show=False)
  fails:
    - [shap==0.41.0, matplotlib==3.6.0]
    - [shap==0.42.0, matplotlib==3.6.0, as_of==2023-07-06]
    - [shap==0.41.0, matplotlib==3.8.0, as_of==2023-09-20]
    - [shap==0.40.0, matplotlib==3.6.0]
  passes:
    - [shap==0.42.1, matplotlib==3.6.0, as_of==2023-07-15]
    - [shap==0.41.0, matplotlib==3.5.3]
    - [shap==0.41.0, matplotlib==3.6.1]
    - [shap==0.41.0, matplotlib==3.7.3, as_of==2023-09-20]
verified: {date: 2027-01-02, digest: "632ecd998c6902ff"}
