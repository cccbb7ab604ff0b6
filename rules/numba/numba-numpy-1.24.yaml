title: Numba releases with no cap on NumPy fail to initialise under NumPy 1.24
when: {numba: "<0.57", numpy: ">=1.24"}
breaks: import
symptom: "SystemError: initialization of _internal failed without raising an exception"
date: 2022-12-18
references:
  - https://github.com/numba/numba/blob/5340f052d01403b12480fa19e596200ee0d0e131/docs/source/user/installing.rst
reproduce:
  python: "3.9"
  as_of: 2023-01-01
  probe: import numba
  fails: [[numba==0.53.1, numpy==1.24.0]]
  passes: [[numba==0.53.1, numpy==1.23.5], [numba==0.57.0, numpy==1.24.0, as_of==2023-05-05]]
verified: {date: 2027-01-02, digest: "22a574c6147a37f9"}
