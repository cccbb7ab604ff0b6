title: Sphinx before 3.4 always loads alabaster, which from 0.7.14 requires Sphinx 3.4
when: {sphinx: "<3.4", alabaster: ">=0.7.14"}
breaks: main
uses: ["sphinx"]
symptom: "The alabaster extension used by this project needs at least Sphinx v"
date: 2024-01-08
references: [https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.9"
  as_of: 2021-02-01
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==3.3.1, alabaster==0.7.14]]
  passes: [[sphinx==3.4.0, alabaster==0.7.14], [sphinx==3.3.1, alabaster==0.7.13]]
verified: {date: 2027-01-02, digest: "43130ab99235ad19"}
