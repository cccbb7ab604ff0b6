title: click-repl before 0.4 assigns protected_args, which click 8.2 made read-only
when: {click-repl: ">=0.3,<0.4", click: ">=8.2"}
breaks: feature
uses: ["click_repl"]
symptom: "property 'protected_args' of 'Context' object has no setter"
date: 2025-05-10
references: [https://click.palletsprojects.com/page/changes/]
reproduce:
  python: "3.11"
  as_of: 2025-05-12
  probe: |
    import io, sys
    import click, click_repl
    group = click.Group(commands=[click.Command("hello")])
    click_repl.register_repl(group)
    sys.stdin = io.StringIO("hello\n")
    group(["repl"])
  fails: [[click-repl==0.3.0, click==8.2.0]]
  passes:
    - [click-repl==0.2.0, click==8.2.0]
    - [click-repl==0.4.0, click==8.2.0, as_of==2026-09-19]
    - [click-repl==0.3.0, click==8.1.8]
verified: {date: 2027-01-02, digest: "8fa397d540013a5c"}
