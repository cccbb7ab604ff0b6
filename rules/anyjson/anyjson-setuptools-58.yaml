title: anyjson builds with use_2to3, which setuptools 58 refuses
when: {anyjson: "*"}
build_constraints: ["setuptools<58"]
breaks: install
symptom: "error in anyjson setup command: use_2to3 is invalid."
date: 2021-09-06
references: [https://github.com/pypa/setuptools/issues/1120]
reproduce:
  python: "3.9"
  as_of: 2021-10-01
  probe: import anyjson
  fails: [[anyjson==0.3.3]]
  passes: [[anyjson==0.3.3, build setuptools<58]]
verified: {date: 2027-01-02, digest: "28a460314e8e80ad"}
