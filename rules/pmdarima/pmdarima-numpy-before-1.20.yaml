title: The wheels of pmdarima 1.8.1 were built against NumPy 1.20, although it allows 1.19
when: {pmdarima: ">=1.8.1,<1.8.2", numpy: "<1.20"}
breaks: import
symptom: "ValueError: numpy.ndarray size changed, may indicate binary incompatibility"
date: 2021-04-18
references: [https://github.com/alkaline-ml/pmdarima/issues/423]
reproduce:
  python: "3.7"
  as_of: 2021-04-21
  probe: import pmdarima
  fails: [[pmdarima==1.8.1, numpy==1.19.5]]
  passes:
    - [pmdarima==1.8.0, numpy==1.19.5]
    - [pmdarima==1.8.2, numpy==1.19.5]
    - [pmdarima==1.8.1, numpy==1.20.0]
verified: {date: 2027-01-02, digest: "35990073b165e615"}
