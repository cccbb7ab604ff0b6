title: sphinx-toolbox before 4.2 imports sphinx.ext.autodoc.logger, which Sphinx 9 removed
when: {sphinx-toolbox: "<4.2", sphinx: ">=9"}
breaks: main
uses: [sphinx_toolbox, "~sphinx_toolbox"]
symptom: "ImportError: cannot import name 'logger' from 'sphinx.ext.autodoc'"
date: 2025-11-30
references: [https://github.com/sphinx-toolbox/sphinx-toolbox/issues/201]
reproduce:
  python: "3.12"
  as_of: 2025-12-02
  probe: import sphinx_toolbox.more_autodoc
  fails: [[sphinx-toolbox==4.0.0, sphinx==9.0.0], [sphinx-toolbox==4.1.2, sphinx==9.0.0, as_of==2026-01-16]]
  passes: [[sphinx-toolbox==4.2.0, sphinx==9.0.0, as_of==2026-05-23], [sphinx-toolbox==4.0.0, sphinx==8.2.3]]
verified: {date: 2027-01-02, digest: "298dae6f89d14937"}
