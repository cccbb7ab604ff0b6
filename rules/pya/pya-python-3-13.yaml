title: pya imports aifc, sunau and audioop, which Python 3.13 removed
when: {pya: "*", python: ">=3.13", standard-aifc: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'aifc'"
date: 2024-10-07
references: [https://github.com/interactive-sonification/pya/issues/87]
fixes: [[standard-aifc, standard-sunau]]
reproduce:
  python: "3.13"
  as_of: 2025-04-09
  probe: import pya
  fails: [[pya==0.5.2]]
  passes: [[pya==0.5.2, python==3.12], [pya==0.5.2, standard-aifc==3.13.0, standard-sunau==3.13.0]]
verified: {date: 2027-01-02, digest: "ce6a64fc9b2fa41e"}
