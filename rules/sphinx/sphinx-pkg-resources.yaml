title: Sphinx before 4.4 imports pkg_resources, which setuptools 82 removed
when: {sphinx: "<4.4", setuptools: ">=82"}
breaks: main
uses: ["sphinx"]
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.10"
  as_of: 2022-02-01
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==4.3.2, setuptools==82.0.0]]
  passes: [[sphinx==4.4.0, setuptools==82.0.0], [sphinx==4.3.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "68b0ec816dafad5f"}
