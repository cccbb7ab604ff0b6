title: Typer 0.4.0 imports get_terminal_size, which click 8.1 removed
when: {typer: "<0.4.1", click: ">=8.1"}
breaks: import
symptom: "ImportError: cannot import name 'get_terminal_size' from 'click.termui'"
date: 2022-03-28
references: [https://typer.tiangolo.com/release-notes/, https://click.palletsprojects.com/page/changes/]
reproduce:
  python: "3.11"
  as_of: 2022-03-30
  probe: import typer
  fails: [[typer==0.4.0, click==8.1.0]]
  passes: [[typer==0.4.1, click==8.1.0], [typer==0.4.0, click==8.0.4]]
verified: {date: 2027-01-02, digest: "0c38ccc83940227a"}
