title: sphinx_rtd_theme before 1.1 uses the style variable that Sphinx 7 removed from templates
when: {sphinx-rtd-theme: "<1.1", sphinx: ">=7"}
breaks: main
uses: ["~sphinx_rtd_theme", "sphinx_rtd_theme"]
symptom: "'style' is undefined"
date: 2023-04-29
references: [https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.11"
  as_of: 2023-08-01
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("html_theme = 'sphinx_rtd_theme'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx-rtd-theme==0.5.1, sphinx==7.1.0]]
  passes: [[sphinx-rtd-theme==1.1.0], [sphinx-rtd-theme==0.5.1, sphinx==6.2.1]]
verified: {date: 2027-01-02, digest: "622b73ca5d8abfc2"}
