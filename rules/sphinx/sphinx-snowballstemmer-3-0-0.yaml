title: Sphinx from 5.1 on asks for the stemmer porter, which snowballstemmer 3.0.0 lacks
when: {sphinx: ">=5.1", snowballstemmer: "==3.0.0"}
breaks: main
uses: [sphinx]
symptom: "KeyError: \"Stemming algorithm 'porter' not found\""
date: 2025-05-08
references: [https://github.com/sphinx-doc/sphinx/issues/13533]
reproduce:
  python: "3.10"
  as_of: 2025-05-10
  probe: |
    import pathlib
    from sphinx.cmd.build import main
    pathlib.Path("conf.py").write_text("""""")
    pathlib.Path("index.rst").write_text("Title\n=====\n")
    raise SystemExit(main(["-q", "-T", ".", "out"]))
  fails: [[sphinx==7.4.7, snowballstemmer==3.0.0], [sphinx==5.1.0, snowballstemmer==3.0.0]]
  passes:
    - [sphinx==5.0.2, snowballstemmer==3.0.0]
    - [sphinx==7.4.7, snowballstemmer==3.0.0.1]
    - [sphinx==7.4.7, snowballstemmer==2.2.0]
verified: {date: 2027-01-02, digest: "814ec1dbe0b1b0d1"}
