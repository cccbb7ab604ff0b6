title: Sphinx before 5 loads sphinxcontrib helpers that now require Sphinx 5
when: {sphinx: "<5", sphinxcontrib-applehelp: ">=1.0.8"}
breaks: main
uses: ["sphinx"]
symptom: "extension used by this project needs at least Sphinx v5.0"
date: 2024-01-13
references: [https://www.sphinx-doc.org/en/master/changes.html]
fixes: [["sphinx>=5"], ["sphinxcontrib-applehelp<1.0.5", "sphinxcontrib-devhelp<1.0.3", "sphinxcontrib-htmlhelp<2.0.2", "sphinxcontrib-qthelp<1.0.4", "sphinxcontrib-serializinghtml<1.1.6"]]
reproduce:
  python: "3.9"
  as_of: 2023-06-01
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==4.5.0, sphinxcontrib-applehelp==1.0.8]]
  passes: [[sphinx==5.0.0, sphinxcontrib-applehelp==1.0.8], [sphinx==4.5.0, sphinxcontrib-applehelp==1.0.4]]
verified: {date: 2027-01-02, digest: "9a0415e51967edbe"}
