title: arviz-plots uses matplotlib.style.core, which Matplotlib 3.11 no longer loads
when: {arviz-plots: "<1.2", matplotlib: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'matplotlib.style' has no attribute 'core'"
date: 2026-06-12
references: [https://github.com/arviz-devs/arviz-plots/issues/500]
reproduce:
  python: "3.12"
  as_of: 2026-06-26
  probe: import arviz_plots
  fails: [[arviz-plots==1.1.0, matplotlib==3.11.0]]
  passes: [[arviz-plots==1.1.0, matplotlib==3.10.9], [arviz-plots==1.2.0, matplotlib==3.11.0]]
verified: {date: 2027-01-02, digest: "5647993320cab38e"}
