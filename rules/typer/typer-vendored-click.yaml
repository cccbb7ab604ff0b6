title: Typer 0.26 has its own copy of click, so click's context and exceptions no longer reach it
when: {typer: ">=0.26", click: "*"}
breaks: feature
uses: ["typer click.get_current_context"]
effect: wrong-result
symptom:
  - "click does not see Typer's context"
  - "RuntimeError: There is no active click context"
date: 2026-05-26
references: [https://github.com/LibreYOLO/libreyolo/pull/284, https://typer.tiangolo.com/release-notes/]
advice: Take a typer.Context parameter, and use Typer's names in place of click's.
fixes: [["typer<0.26"]]
reproduce:
  python: "3.11"
  as_of: 2027-01-01
  probe: |
    import click, typer
    def train():
        assert click.get_current_context(silent=True), "click does not see Typer's context"
    typer.run(train)
  fails: [[typer==0.35.0, click==8.4.1], [typer==0.26.0, click==8.4.1]]
  passes: [[typer==0.25.1, click==8.4.1]]
verified: {date: 2027-01-02, digest: "423368be96a7c88e"}
