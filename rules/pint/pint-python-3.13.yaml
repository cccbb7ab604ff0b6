title: Pint derives frozen dataclasses from unfrozen ones, which Python 3.13 refuses
when: {pint: ">=0.24,<0.24.4", python: ">=3.13"}
breaks: import
symptom: "TypeError: cannot inherit frozen dataclass from a non-frozen one"
date: 2024-10-07
references: [https://github.com/hgrecco/pint/issues/1969]
reproduce:
  python: "3.12"
  as_of: 2024-10-21
  probe: import pint
  fails: [[pint==0.24.3, python==3.13], [pint==0.24, python==3.13]]
  passes: [[pint==0.24.3], [pint==0.23, python==3.13], [pint==0.24.4, python==3.13, as_of==2024-11-10]]
verified: {date: 2027-01-02, digest: "0c503f17170aa99f"}
