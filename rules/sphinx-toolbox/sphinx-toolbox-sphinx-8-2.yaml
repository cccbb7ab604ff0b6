title: The type hint extension of sphinx-toolbox before 3.8.3 uses a name that Sphinx 8.2 removed
when: {sphinx-toolbox: "<3.8.3", sphinx: ">=8.2.0"}
breaks: feature
uses: ["~sphinx_toolbox.more_autodoc"]
symptom: "has no attribute 'ForwardRef'"
date: 2025-02-18
references: [https://github.com/sphinx-doc/sphinx/issues/13362]
reproduce:
  python: "3.12"
  as_of: 2025-02-19
  probe: |
    import pathlib
    from sphinx.cmd.build import main
    pathlib.Path("docs").mkdir()
    pathlib.Path("docs/conf.py").write_text('project = "demo"\nextensions = ["sphinx.ext.autodoc", "sphinx_toolbox.more_autodoc.typehints"]\n')
    pathlib.Path("docs/index.rst").write_text("Demo\n====\n\nHello.\n")
    raise SystemExit(main(["-q", "-b", "html", "docs", "site"]))
  fails:
    - [sphinx-toolbox==3.5.0, sphinx==8.2.0]
    - [sphinx-toolbox==3.8.2, sphinx==8.2.0]
    - [sphinx-toolbox==3.8.2, sphinx==8.2.3, as_of==2025-03-02]
  passes:
    - [sphinx-toolbox==3.8.3, sphinx==8.2.0, as_of==2025-02-20]
    - [sphinx-toolbox==3.8.2, sphinx==8.1.3]
verified: {date: 2027-01-02, digest: "c6c30cf322602734"}
