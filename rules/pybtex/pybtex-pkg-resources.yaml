title: pybtex before 0.25, and so sphinxcontrib-bibtex, finds plug-ins with pkg_resources, which setuptools 82 removed
when: {pybtex: "<0.25", setuptools: [absent, ">=82"]}
breaks: main
uses: ["pybtex", "~sphinxcontrib.bibtex"]
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import pybtex.database
  fails: [[pybtex==0.24.0, setuptools==82.0.0]]
  passes: [[pybtex==0.25.0, setuptools==82.0.0], [pybtex==0.24.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "f5fb484a602d12dc"}
