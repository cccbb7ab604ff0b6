title: Pint derives frozen dataclasses from errors that flexparser 0.4 unfroze
when: {pint: ">=0.24,<0.24.4", flexparser: ">=0.4"}
breaks: import
symptom: "TypeError: cannot inherit frozen dataclass from a non-frozen one"
date: 2024-11-07
references: [https://github.com/hgrecco/pint/issues/2074]
reproduce:
  python: "3.11"
  as_of: 2024-11-21
  probe: import pint
  fails: [[pint==0.24.3, flexparser==0.4], [pint==0.24, flexparser==0.4]]
  passes: [[pint==0.24.3, flexparser==0.3.1], [pint==0.24.4, flexparser==0.4], [pint==0.23, flexparser==0.4]]
verified: {date: 2027-01-02, digest: "eed3723aedd2d0c8"}
