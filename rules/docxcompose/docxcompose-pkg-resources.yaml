title: docxcompose before 1.4.1 imports pkg_resources, which setuptools 82 removed
when: {docxcompose: "<1.4.1", setuptools: [absent, ">=82"]}
breaks: main
uses: [docxcompose, docxtpl]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import docxcompose.composer
  fails: [[docxcompose==1.4.0, setuptools==82.0.0], [docxcompose==1.4.0, no setuptools]]
  passes: [[docxcompose==1.4.1, setuptools==82.0.0, as_of==2026-03-16], [docxcompose==1.4.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "dba40a823ff540ef"}
