title: nbsphinx before 0.9.7 uses sphinx.util.console without importing it, which fails with Sphinx 8.2.0 and 8.2.1
when: {nbsphinx: "<0.9.7", sphinx: ">=8.2,<8.2.2"}
breaks: main
uses: [nbsphinx, "~nbsphinx"]
symptom: "module 'sphinx.util' has no attribute 'console'"
date: 2025-02-18
references: [https://github.com/spatialaudio/nbsphinx/commit/08ee77d4475b]
reproduce:
  python: "3.11"
  as_of: 2025-02-20
  probe: |
    import pathlib
    from sphinx.cmd.build import main
    pathlib.Path("conf.py").write_text("""extensions = ["nbsphinx"]""")
    pathlib.Path("index.rst").write_text("Title\n=====\n")
    raise SystemExit(main(["-q", "-T", ".", "out"]))
  fails: [[nbsphinx==0.9.6, sphinx==8.2.0], [nbsphinx==0.9.6, sphinx==8.2.1, as_of==2025-02-23]]
  passes:
    - [nbsphinx==0.9.7, as_of==2025-03-05]
    - [nbsphinx==0.9.6, sphinx==8.2.2, as_of==2025-03-04]
    - [nbsphinx==0.9.6, sphinx==8.1.3]
verified: {date: 2027-01-02, digest: "7e8aa443831a26d5"}
