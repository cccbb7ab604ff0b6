title: suds-jurko builds with use_2to3, which setuptools 58 refuses
when: {suds-jurko: "*"}
build_constraints: ["setuptools<58"]
breaks: install
symptom: "error in suds-jurko setup command: use_2to3 is invalid."
date: 2021-09-06
references: [https://github.com/pypa/setuptools/issues/2784]
advice: suds-jurko is abandoned. Its maintained fork is published as suds.
reproduce:
  python: "3.9"
  as_of: 2021-10-01
  probe: import suds
  fails: [[suds-jurko==0.6]]
  passes: [[suds-jurko==0.6, build setuptools<58]]
verified: {date: 2027-01-02, digest: "1e8d91cbb4ed857f"}
