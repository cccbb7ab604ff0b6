title: sphinx-argparse from 0.5 imports mock from autodoc, where Sphinx 9.0.0 and 9.0.1 do not have it
when: {sphinx-argparse: ">=0.5", sphinx: ">=9,<9.0.2"}
breaks: main
uses: ["~sphinxarg.ext"]
symptom: "cannot import name 'mock' from 'sphinx.ext.autodoc'"
date: 2025-11-30
references: [https://github.com/sphinx-doc/sphinx-argparse/issues/82]
reproduce:
  python: "3.12"
  as_of: 2026-08-23
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['sphinxarg.ext']")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails:
    - [sphinx-argparse==0.6.1, sphinx==9.0.0]
    - [sphinx-argparse==0.5.0, sphinx==9.0.0]
    - [sphinx-argparse==0.6.1, sphinx==9.0.1]
  passes:
    - [sphinx-argparse==0.4.0, sphinx==9.0.0]
    - [sphinx-argparse==0.6.1, sphinx==8.2.3]
    - [sphinx-argparse==0.6.1, sphinx==9.0.2]
verified: {date: 2027-01-02, digest: "53b0a2f3afbf3e76"}
