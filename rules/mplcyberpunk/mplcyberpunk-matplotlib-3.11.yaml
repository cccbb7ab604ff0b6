title: mplcyberpunk uses matplotlib.style.core, which Matplotlib 3.11 no longer loads
when: {mplcyberpunk: "*", matplotlib: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'matplotlib.style' has no attribute 'core'"
date: 2026-06-12
references: [https://github.com/dhaitz/mplcyberpunk/issues/48]
reproduce:
  python: "3.12"
  as_of: 2026-06-26
  probe: import mplcyberpunk
  fails: [[mplcyberpunk==0.7.6, matplotlib==3.11.0]]
  passes: [[mplcyberpunk==0.7.6, matplotlib==3.10.9]]
verified: {date: 2027-01-02, digest: "dbb6602d683ec210"}
