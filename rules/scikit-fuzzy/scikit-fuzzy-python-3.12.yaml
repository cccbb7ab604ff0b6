title: scikit-fuzzy imports imp, which Python 3.12 removed
when: {scikit-fuzzy: "<0.5", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://github.com/ASFHyP3/asf-tools/issues/235]
reproduce:
  python: "3.11"
  as_of: 2023-10-16
  with: [numpy<2, scipy, networkx, packaging, setuptools<81]
  probe: import skfuzzy
  fails: [[scikit-fuzzy==0.4.2, python==3.12]]
  passes: [[scikit-fuzzy==0.4.2, python==3.11], [scikit-fuzzy==0.5.0, python==3.12, as_of==2024-08-25]]
verified: {date: 2027-01-02, digest: "cbc23e5d5738c732"}
