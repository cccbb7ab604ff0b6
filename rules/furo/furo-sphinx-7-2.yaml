title: Furo before 2023.8.17 cannot find its stylesheet among the asset objects of Sphinx 7.2.0 and 7.2.1
when: {furo: "<2023.8.17", sphinx: ">=7.2,<7.2.2"}
breaks: main
uses: ["~furo"]
symptom: "This documentation is not using `furo.css` as the stylesheet"
date: 2023-08-17
references: [https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.11"
  as_of: 2023-08-19
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("html_theme = 'furo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[furo==2023.7.26, sphinx==7.2.0], [furo==2023.7.26, sphinx==7.2.1]]
  passes:
    - [furo==2023.9.10, sphinx==7.2.0, as_of==2023-09-12]
    - [furo==2023.7.26, sphinx==7.1.2]
    - [furo==2023.7.26, sphinx==7.2.2]
verified: {date: 2027-01-02, digest: "6b44691ba1816b26"}
