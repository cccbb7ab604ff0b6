title: Typer before 0.15.4 overrides make_metavar without the context that click 8.2 passes
when: {typer: "<0.15.4", click: ">=8.2"}
breaks: main
uses: ["typer"]
symptom:
  - "make_metavar() takes 1 positional argument but 2 were given"
  - "make_metavar() missing 1 required positional argument: 'ctx'"
date: 2025-05-10
references: [https://github.com/mrijken/toml-cli/issues/40]
reproduce:
  python: "3.11"
  as_of: 2025-05-12
  probe: |
    import sys, typer
    def greet(name: str):
        pass
    sys.argv[1:] = ["--help"]
    typer.run(greet)
  fails: [[typer==0.15.3, click==8.2.0]]
  passes: [[typer==0.15.4, as_of==2025-05-16], [typer==0.15.3, click==8.1.8]]
verified: {date: 2027-01-02, digest: "3045501b9d4491bb"}
