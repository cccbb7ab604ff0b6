title: Sphinx 3.5 to 4.1 imports types.Union, a name that Python 3.10 dropped before its release
when: {sphinx: ">=3.5,<4.2", python: ">=3.10"}
breaks: main
uses: ["sphinx"]
symptom: "ImportError: cannot import name 'Union' from 'types'"
date: 2021-10-04
references: [https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.10"
  as_of: 2021-11-15
  with: [docutils==0.16]
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==4.1.2]]
  passes: [[sphinx==3.4.3], [sphinx==4.2.0], [sphinx==4.1.2, python==3.9]]
verified: {date: 2027-01-02, digest: "a986f762a0d98de5"}
