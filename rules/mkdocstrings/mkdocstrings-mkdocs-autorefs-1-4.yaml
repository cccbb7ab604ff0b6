title: mkdocstrings before 0.26.1 creates the autorefs plug-in without the configuration that mkdocs-autorefs 1.4 reads
when: {mkdocstrings: "<0.26.1", mkdocs-autorefs: ">=1.4"}
breaks: main
uses: [mkdocstrings, "~mkdocstrings"]
symptom: "AttributeError: 'dict' object has no attribute 'link_titles'"
date: 2025-02-24
references: [https://github.com/mkdocstrings/autorefs/issues/68]
reproduce:
  python: "3.11"
  as_of: 2025-02-26
  probe: |
    import pathlib
    from mkdocs.__main__ import cli
    pathlib.Path("docs").mkdir()
    pathlib.Path("docs/index.md").write_text("# A")
    pathlib.Path("mkdocs.yml").write_text("site_name: a\nplugins: [mkdocstrings]")
    cli(["build", "-q"])
  fails: [[mkdocstrings==0.26.0, mkdocs-autorefs==1.4.0]]
  passes: [[mkdocstrings==0.26.1, mkdocs-autorefs==1.4.0], [mkdocstrings==0.26.0, mkdocs-autorefs==1.3.1]]
verified: {date: 2027-01-02, digest: "1d544b0b52ff43f0"}
