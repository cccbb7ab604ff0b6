title: matplotlib-inline calls RcParams._get, which older Matplotlib lacks
when: {matplotlib-inline: ">=0.2", matplotlib: "<3.7"}
breaks: main
uses: [matplotlib_inline, "~matplotlib_inline", "matplotlib.pyplot IPython"]
symptom: "AttributeError: 'RcParams' object has no attribute '_get'"
date: 2025-10-23
references: [https://github.com/comorment/containers/issues/320]
reproduce:
  python: "3.10"
  as_of: 2025-10-26
  with: [ipython, numpy<2]
  probe: import matplotlib_inline.backend_inline
  fails:
    - [matplotlib-inline==0.2.2, matplotlib==3.6.3, as_of==2026-05-11]
    - [matplotlib-inline==0.2.1, matplotlib==3.6.3]
  passes: [[matplotlib-inline==0.2.1, matplotlib==3.7.0], [matplotlib-inline==0.1.7, matplotlib==3.6.3]]
verified: {date: 2027-01-02, digest: "0d0448740b95ea4a"}
