title: MkDocs before 1.2.4 uses contextfilter, which Jinja2 3.1 removed
when: {mkdocs: "<1.2.4", jinja2: ">=3.1"}
breaks: main
uses: ["mkdocs"]
symptom: "AttributeError: module 'jinja2' has no attribute 'contextfilter'"
date: 2022-03-24
references: [https://www.mkdocs.org/about/release-notes/, https://jinja.palletsprojects.com/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-04-01
  probe: |
    from pathlib import Path
    from mkdocs.__main__ import cli
    Path("docs").mkdir()
    Path("docs/index.md").write_text("Text")
    Path("mkdocs.yml").write_text("site_name: Demo\ntheme: mkdocs")
    cli(["build"])
  fails: [[mkdocs==1.2.3, jinja2==3.1.0]]
  passes: [[mkdocs==1.2.4, jinja2==3.1.0], [mkdocs==1.2.3, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "82f5d14606ab6d68"}
