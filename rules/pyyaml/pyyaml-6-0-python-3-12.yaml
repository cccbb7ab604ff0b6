title: PyYAML 6.0 has no wheel for Python 3.12 and later, and its source does not build with Cython 3
when: {pyyaml: "==6.0", python: ">=3.12"}
build_constraints: ["cython<3"]
breaks: install
symptom: ["AttributeError: cython_sources", "AttributeError: 'build_ext' object has no attribute 'cython_sources'"]
date: 2023-10-02
references: [https://github.com/yaml/pyyaml/issues/601, https://github.com/etesync/server/pull/172]
fixes: [["pyyaml>=6.0.1"]]
reproduce:
  python: "3.12"
  as_of: 2023-11-01
  probe: import yaml
  fails: [[pyyaml==6.0]]
  passes: [[pyyaml==6.0.1], [pyyaml==6.0, python==3.11], [pyyaml==6.0, build cython<3]]
verified: {date: 2027-01-02, digest: "ec768f2aa3a65b96"}
