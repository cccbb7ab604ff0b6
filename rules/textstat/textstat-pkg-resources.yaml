title: textstat before 0.7.6 imports pkg_resources, which setuptools 82 removed
when: {textstat: "<0.7.6", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
fixes: [["textstat>=0.7.7"], ["setuptools<82"]]
reproduce:
  python: "3.11"
  as_of: 2025-03-10
  probe: import textstat
  fails: [[textstat==0.7.5, setuptools==82.0.0]]
  passes: [[textstat==0.7.7, setuptools==82.0.0, as_of==2025-05-20], [textstat==0.7.5, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "023eccee2cda3be0"}
