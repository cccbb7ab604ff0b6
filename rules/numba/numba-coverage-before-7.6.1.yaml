title: Numba subclasses coverage.types.Tracer, which coverage has only from 7.6.1
when: {numba: ">=0.62", coverage: "<7.6.1"}
breaks: import
symptom: "AttributeError: module 'coverage...' has no attribute"
date: 2025-09-18
references: [https://github.com/numba/numba/issues/10239]
reproduce:
  python: "3.12"
  as_of: 2025-09-21
  probe: import numba
  fails: [[numba==0.68.1, coverage==7.6.0, as_of==2026-10-30], [numba==0.62.0, coverage==7.6.0]]
  passes: [[numba==0.62.0, coverage==7.6.1], [numba==0.61.2, coverage==7.6.0]]
verified: {date: 2027-01-02, digest: "48fe45df8928abfb"}
