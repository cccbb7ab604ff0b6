title: flake8-bandit from 2.0.1 and before 3.0 builds BanditNodeVisitor without an argument that bandit 1.7.3 added
when: {flake8-bandit: ">=2.0.1,<3", bandit: ">=1.7.3"}
breaks: main
uses: [flake8]
symptom: "TypeError: ...__init__() missing 1 required positional argument: 'metrics'"
date: 2022-02-27
references: [https://github.com/tylerwince/flake8-bandit/commit/dfba03252ab8]
reproduce:
  python: "3.10"
  as_of: 2022-03-01
  with: [flake8<5, setuptools<80]
  probe: |
    import pathlib
    from flake8.main.cli import main
    pathlib.Path("a.py").write_text("x = 1\n")
    raise SystemExit(main(["a.py"]))
  fails: [[flake8-bandit==2.1.2, bandit==1.7.3], [flake8-bandit==2.0.1, bandit==1.7.3]]
  passes:
    - [flake8-bandit==3.0.0, bandit==1.7.3, as_of==2022-03-13]
    - [flake8-bandit==2.0.0, bandit==1.7.3]
    - [flake8-bandit==2.1.2, bandit==1.7.2]
verified: {date: 2027-01-02, digest: "3cfffa8013ee907e"}
