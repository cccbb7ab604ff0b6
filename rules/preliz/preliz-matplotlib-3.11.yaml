title: PreliZ uses matplotlib.style.core, which Matplotlib 3.11 no longer loads
when: {preliz: ">=0.9.0,<0.27", matplotlib: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'matplotlib.style' has no attribute 'core'"
date: 2026-06-12
references: [https://github.com/arviz-devs/preliz/issues/726]
reproduce:
  python: "3.12"
  as_of: 2026-06-26
  with: [arviz-base]
  probe: import preliz
  fails:
    - [preliz==0.26.0, matplotlib==3.11.0]
    - [preliz==0.9.0, matplotlib==3.11.0]
  passes:
    - [preliz==0.26.0, matplotlib==3.10.9]
    - [preliz==0.27.0, matplotlib==3.11.0]
    - [preliz==0.8.1, matplotlib==3.11.0]
verified: {date: 2027-01-02, digest: "8d3058fabe1ba4de"}
