title: mkdocs serve stops reloading with click 8.3, which reads its --livereload flag as off
when: {mkdocs: ">=1.5.2", click: ">=8.3,<8.4"}
breaks: feature
uses: ["mkdocs ~serve"]
effect: wrong-result
symptom: "live reload is off"
date: 2025-09-18
references: [https://github.com/mkdocs/mkdocs/issues/4032]
advice: Or pass the flag yourself, as in mkdocs serve --livereload.
reproduce:
  python: "3.11"
  as_of: 2026-12-25
  probe: |
    from mkdocs.__main__ import cli
    options = cli.commands["serve"].make_context("serve", []).params
    assert options["livereload"] not in (False, "no-livereload"), "live reload is off"
  fails:
    - [mkdocs==1.6.1, click==8.3.0]
    - [mkdocs==1.6.1, click==8.3.3]
    - [mkdocs==1.5.2, click==8.3.0]
  passes:
    - [mkdocs==1.6.1, click==8.2.1]
    - [mkdocs==1.6.1, click==8.4.0]
    - [mkdocs==1.5.1, click==8.3.0]
verified: {date: 2027-01-02, digest: "3cd0252cf6e7d1d6"}
