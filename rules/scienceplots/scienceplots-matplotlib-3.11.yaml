title: SciencePlots uses matplotlib.style.core, which Matplotlib 3.11 no longer loads
when: {scienceplots: "<2.2.2", matplotlib: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'matplotlib.style' has no attribute 'core'"
date: 2026-06-12
references:
  - https://matplotlib.org/stable/api/prev_api_changes/api_changes_3.11.0.html#removals
  - https://github.com/arviz-devs/arviz-plots/issues/500
reproduce:
  python: "3.12"
  as_of: 2026-06-26
  probe: import scienceplots
  fails: [[scienceplots==2.2.1, matplotlib==3.11.0]]
  passes: [[scienceplots==2.2.1, matplotlib==3.10.9], [scienceplots==2.2.2, matplotlib==3.11.0]]
verified: {date: 2027-01-02, digest: "f6644b58a9c4c402"}
