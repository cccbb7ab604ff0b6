title: tikzplotlib imports common_texification, which Matplotlib 3.8 removed
when: {tikzplotlib: "*", matplotlib: ">=3.8"}
breaks: import
symptom: "ImportError: cannot import name 'common_texification' from 'matplotlib.backends.backend_pgf'"
date: 2023-09-15
references: [https://github.com/nschloe/tikzplotlib/issues/559]
reproduce:
  python: "3.11"
  as_of: 2023-09-29
  probe: import tikzplotlib
  fails: [[tikzplotlib==0.10.1, matplotlib==3.8.0]]
  passes: [[tikzplotlib==0.10.1, matplotlib==3.7.5, as_of==2024-02-19]]
verified: {date: 2027-01-02, digest: "9b4e50dacb220e2a"}
