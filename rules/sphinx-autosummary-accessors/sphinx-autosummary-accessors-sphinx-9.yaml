title: sphinx-autosummary-accessors overrides create_documenter, which Sphinx 9 removed
when: {sphinx-autosummary-accessors: "<2026", sphinx: ">=9"}
breaks: main
uses: ["~sphinx_autosummary_accessors", "sphinx_autosummary_accessors"]
symptom: "create_documenter"
date: 2025-11-30
references: [https://github.com/xarray-contrib/sphinx-autosummary-accessors/issues/165]
reproduce:
  python: "3.12"
  as_of: 2025-12-02
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['sphinx.ext.autosummary', 'sphinx_autosummary_accessors']")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx-autosummary-accessors==2025.3.1, sphinx==9.0.0]]
  passes:
    - [sphinx-autosummary-accessors==2026.10.0, sphinx==9.0.0, as_of==2026-10-17]
    - [sphinx-autosummary-accessors==2025.3.1, sphinx==8.2.3]
verified: {date: 2027-01-02, digest: "a2cc9af435462a71"}
