title: CliRunner no longer takes mix_stderr from Click 8.2 on
when: {click: ">=8.2"}
breaks: feature
uses: ["click.testing mix_stderr=", "typer.testing mix_stderr="]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'mix_stderr'"
date: 2025-05-10
references: [https://github.com/OpenFreeEnergy/openfe/issues/1272]
advice: Leave the argument out. Standard output and standard error are now always kept apart.
reproduce:
  python: "3.12"
  as_of: 2025-05-12
  probe: |
    from click.testing import CliRunner
    CliRunner(mix_stderr=False)
  fails: [[click==8.2.0]]
  passes: [[click==8.1.8]]
verified: {date: 2027-01-02, digest: "8d86cdc7a33d68b3"}
