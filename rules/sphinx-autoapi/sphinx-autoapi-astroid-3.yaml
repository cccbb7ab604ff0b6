title: sphinx-autoapi before 3.0 reads a doc attribute that astroid 3 removed
when: {sphinx-autoapi: "<3", astroid: ">=3"}
breaks: main
uses: ["~autoapi.extension"]
symptom: "'Module' object has no attribute 'doc'"
date: 2023-09-26
references: [https://github.com/readthedocs/sphinx-autoapi/issues/407]
reproduce:
  python: "3.11"
  as_of: 2023-09-28
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['autoapi.extension']; autoapi_dirs = ['.']")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx-autoapi==2.1.1, astroid==3.0.0]]
  passes: [[sphinx-autoapi==3.0.0, astroid==3.0.0], [sphinx-autoapi==2.1.1, astroid==2.15.8]]
verified: {date: 2027-01-02, digest: "d7284d7b420fcb47"}
