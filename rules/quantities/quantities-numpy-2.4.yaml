title: quantities wraps ndarray.ptp, whose last trace NumPy 2.4 removed
when: {quantities: "<0.16.3", numpy: ">=2.4"}
breaks: import
symptom: "AttributeError: type object 'numpy.ndarray' has no attribute 'ptp'"
date: 2026-01-10
references: [https://numpy.org/doc/2.4/release/2.4.0-notes.html]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: import quantities
  fails: [[quantities==0.16.2, numpy==2.4.1]]
  passes: [[quantities==0.16.2, numpy==2.3.5], [quantities==0.16.3, numpy==2.4.1]]
verified: {date: 2027-01-02, digest: "0b4a29eb959fce95"}
