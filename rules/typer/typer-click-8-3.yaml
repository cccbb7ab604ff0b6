title: Typer before 0.13 declares options in a way that click 8.3 misreads
when: {typer: "<0.13", click: ">=8.3"}
breaks: main
uses: ["typer", "subprocess ~spacy", "spacy.cli.app"]
symptom: "TypeError: Secondary flag is not valid for non-boolean flag"
date: 2025-09-18
references: [https://github.com/michaelfeil/infinity/issues/650, https://github.com/explosion/spaCy/issues/13879]
reproduce:
  python: "3.11"
  as_of: 2025-09-20
  probe: |
    import sys, typer
    def deploy(force: bool = False):
        assert force is True
    sys.argv[1:] = ["--force"]
    typer.run(deploy)
  fails: [[typer==0.12.5, click==8.3.0]]
  passes: [[typer==0.13.0, click==8.3.0], [typer==0.12.5, click==8.2.1]]
verified: {date: 2027-01-02, digest: "8f63389a7b9de701"}
