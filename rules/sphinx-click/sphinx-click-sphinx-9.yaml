title: sphinx-click from 5.1 on imports mock from sphinx.ext.autodoc, which Sphinx 9.0.0 and 9.0.1 do not export
when: {sphinx-click: ">=5.1", sphinx: ">=9,<9.0.2"}
breaks: main
uses: [sphinx_click, "~sphinx_click"]
symptom: "ImportError: cannot import name 'mock' from 'sphinx.ext.autodoc'"
date: 2025-11-30
references: [https://github.com/click-contrib/sphinx-click/issues/157]
reproduce:
  python: "3.12"
  as_of: 2025-12-03
  probe: import sphinx_click.ext
  fails:
    - [sphinx-click==6.1.0, sphinx==9.0.1]
    - [sphinx-click==5.1.0, sphinx==9.0.1]
    - [sphinx-click==6.1.0, sphinx==9.0.0]
  passes:
    - [sphinx-click==5.0.1, sphinx==9.0.1]
    - [sphinx-click==6.1.0, sphinx==9.0.2, as_of==2025-12-05]
    - [sphinx-click==6.1.0, sphinx==8.2.3]
verified: {date: 2027-01-02, digest: "0a47f577040288f8"}
