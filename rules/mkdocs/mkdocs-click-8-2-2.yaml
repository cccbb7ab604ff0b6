title: MkDocs ignores use_directory_urls with click 8.2.2, which reads a flag that was not given as off
when: {mkdocs: "*", click: "==8.2.2"}
breaks: main
uses: [mkdocs, "~mkdocs"]
effect: wrong-result
symptom: "use_directory_urls was ignored"
date: 2025-08-02
references: [https://github.com/pallets/click/issues/3025]
reproduce:
  python: "3.12"
  as_of: 2025-08-03
  probe: |
    import pathlib
    from mkdocs.__main__ import cli
    pathlib.Path("docs").mkdir()
    pathlib.Path("docs/guide.md").write_text("# Guide")
    pathlib.Path("mkdocs.yml").write_text("site_name: Site\nuse_directory_urls: true\n")
    cli(["build", "-q"], standalone_mode=False)
    assert pathlib.Path("site/guide/index.html").exists(), "use_directory_urls was ignored"
  fails:
    - [mkdocs==1.2.4, click==8.2.2]
    - [mkdocs==1.6.1, click==8.2.2]
  passes:
    - [mkdocs==1.6.1, click==8.2.1]
    - [mkdocs==1.6.1, click==8.3.0, as_of==2025-09-18]
verified: {date: 2027-01-02, digest: "737ed41da7feaaaa"}
