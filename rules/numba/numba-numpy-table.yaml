title: Each Numba release supports a fixed range of NumPy releases, and checks it on import
pairs:
  packages: [numba, numpy]
  rows:
    "==0.54.*": ">=1.17,<1.21"
    ">=0.55,<0.55.2": ">=1.18,<1.22"
    ">=0.55.2,<0.56.1": ">=1.18,<1.23"
    ">=0.56.2,<0.57": ">=1.18,<1.24"
    "==0.57.*": ">=1.21,<1.25"
    "==0.58.0": ">=1.22,<1.26"
    ">=0.58.1,<0.60": ">=1.22,<2"
    "==0.60.*": ">=1.22,<2.1"
    "==0.61.0": ">=1.24,<2.2"
    "==0.61.2": ">=1.24,<2.3"
    ">=0.62,<0.64": ">=1.22,<2.4"
    ">=0.64,<0.67": ">=1.22,<2.5"
    ">=0.67,<0.68.2": ">=1.22,<2.6"
breaks: import
symptom: "ImportError: Numba needs NumPy ... or"
date: 2021-08-20
references:
  - https://github.com/numba/numba/blob/5340f052d01403b12480fa19e596200ee0d0e131/docs/source/user/installing.rst
reproduce:
  python: "3.12"
  as_of: 2027-01-01
  force: true
  probe: import numba
  fails:
    - [numba==0.61.2, numpy==2.3.5]
    - [numba==0.63.1, numpy==2.4.1]
    - [numba==0.66.0, numpy==2.5.0]
    - [numba==0.68.1, numpy==2.6.0]
  passes:
    - [numba==0.61.2, numpy==2.2.6]
    - [numba==0.63.1, numpy==2.3.5]
    - [numba==0.64.0, numpy==2.4.1]
    - [numba==0.67.0, numpy==2.5.0]
verified: {date: 2027-01-02, digest: "2b9aa44b090a12e0"}
