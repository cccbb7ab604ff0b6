title: pretty_midi before 0.2.11 imports pkg_resources, which setuptools 82 removed
when: {pretty-midi: "<0.2.11", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import pretty_midi
  fails: [[pretty-midi==0.2.10, setuptools==82.0.0]]
  passes: [[pretty-midi==0.2.11, setuptools==82.0.0], [pretty-midi==0.2.10, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "8ba2032c24f20b22"}
