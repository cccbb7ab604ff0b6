title: Sphinx before 4 imports decorators that Jinja2 3.1 removed
when: {sphinx: "<4.0", jinja2: ">=3.1"}
breaks: main
uses: ["sphinx"]
symptom:
  - "cannot import name 'environmentfilter' from 'jinja2'"
  - "cannot import name 'contextfunction' from 'jinja2'"
date: 2022-03-24
references: [https://jinja.palletsprojects.com/changes/, https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.9"
  as_of: 2022-03-26
  with: [setuptools]
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==3.5.4, jinja2==3.1.0]]
  passes: [[sphinx==4.0.2, jinja2==3.1.0], [sphinx==3.5.4, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "269c354cfdee1dab"}
