title: PyYAML 5.4 has no wheel for Python 3.10 and later, and its source does not build with Cython 3
when: {pyyaml: ">=5.4,<6", python: ">=3.10"}
build_constraints: ["cython<3"]
breaks: install
symptom: ["AttributeError: cython_sources", "AttributeError: 'build_ext' object has no attribute 'cython_sources'"]
date: 2023-07-17
references: [https://github.com/yaml/pyyaml/issues/601, https://github.com/yaml/pyyaml/issues/724]
fixes: [["pyyaml>=6.0.1"]]
reproduce:
  python: "3.10"
  as_of: 2023-08-01
  probe: import yaml
  fails: [[pyyaml==5.4], [pyyaml==5.4.1]]
  passes: [[pyyaml==6.0], [pyyaml==5.3.1], [pyyaml==5.4.1, python==3.9], [pyyaml==5.4.1, build cython<3]]
verified: {date: 2027-01-02, digest: "b276d77735f97f88"}
