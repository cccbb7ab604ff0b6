title: demjson builds with use_2to3, which setuptools 58 refuses
when: {demjson: "*"}
build_constraints: ["setuptools<58"]
breaks: install
symptom: "error in demjson setup command: use_2to3 is invalid."
date: 2021-09-06
references: [https://github.com/dmeranda/demjson/issues/40]
advice: demjson is abandoned. demjson3 is a port to Python 3.
reproduce:
  python: "3.9"
  as_of: 2021-10-01
  probe: import demjson
  fails: [[demjson==2.2.4]]
  passes: [[demjson==2.2.4, build setuptools<58]]
verified: {date: 2027-01-02, digest: "c964de57912ac39b"}
