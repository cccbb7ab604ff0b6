title: The command of pyrodigal-gv before 0.3.2 does not take the parser arguments that Pyrodigal 3.5 passes
when: {pyrodigal-gv: "<0.3.2", pyrodigal: ">=3.5"}
breaks: feature
uses: ["pyrodigal_gv.cli", "~pyrodigal-gv"]
symptom: "TypeError: argument_parser() got an unexpected keyword argument"
date: 2024-07-17
references: [https://github.com/althonos/pyrodigal-gv/issues/5]
reproduce:
  python: "3.12"
  as_of: 2024-09-01
  probe: |
    from pyrodigal_gv.cli import main
    main(["-h"])
  fails:
    - [pyrodigal-gv==0.3.1, pyrodigal==3.5.0]
  passes:
    - [pyrodigal-gv==0.3.2, pyrodigal==3.5.1]
    - [pyrodigal-gv==0.3.1, pyrodigal==3.4.1]
verified: {date: 2027-01-02, digest: "2e6374703ad5e540"}
