title: m2r2's mdinclude calls reprunicode, which docutils 0.21 removed
when: {m2r2: "<0.3.4", docutils: ">=0.21"}
breaks: main
uses: ["~m2r2", "~mdinclude"]
symptom: "AttributeError: module 'docutils.nodes' has no attribute 'reprunicode'"
date: 2024-04-09
references: [https://github.com/CrossNox/m2r2/issues/68]
reproduce:
  python: "3.11"
  as_of: 2024-05-01
  with: [sphinx==7.3.7, setuptools<80]
  probe: |
    open("notes.txt", "w").write("Some *notes*.")
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['m2r2']")
    Path("index.rst").write_text("Demo\n====\n\n.. mdinclude:: notes.txt")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[m2r2==0.3.3.post2, docutils==0.21.1]]
  passes: [[m2r2==0.3.4, docutils==0.21.1], [m2r2==0.3.3.post2, docutils==0.20.1]]
verified: {date: 2027-01-02, digest: "1b40543b6b3c99ce"}
