title: sphinx-inline-tabs expects a backrefs attribute that docutils 0.22 no longer gives every node
when: {sphinx-inline-tabs: "<2025", docutils: ">=0.22"}
breaks: main
uses: ["~sphinx_inline_tabs"]
symptom: "KeyError: 'backrefs'"
date: 2025-07-29
references: [https://github.com/pradyunsg/sphinx-inline-tabs/issues/52]
reproduce:
  python: "3.12"
  as_of: 2026-01-01
  with: [sphinx==9.0.4]
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['sphinx_inline_tabs']")
    Path("index.rst").write_text("Demo\n====\n\n.. tab:: One\n\n   Text\n")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx-inline-tabs==2023.4.21, docutils==0.22]]
  passes: [[sphinx-inline-tabs==2025.12.21.14, docutils==0.22], [sphinx-inline-tabs==2023.4.21, docutils==0.21.2]]
verified: {date: 2027-01-02, digest: "b8b2db71e9daf1fc"}
