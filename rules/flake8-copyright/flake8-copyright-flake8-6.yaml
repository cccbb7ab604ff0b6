title: flake8-copyright before 0.2.4 declares the type of an option as a string, which flake8 6 refuses
when: {flake8-copyright: "<0.2.4", flake8: ">=6"}
breaks: main
uses: [flake8]
symptom: "ValueError: 'int' is not callable"
date: 2022-11-23
references:
  - https://github.com/conda-forge/conda-forge-repodata-patches-feedstock/blob/main/recipe/patch_yaml/flake8.yaml
reproduce:
  python: "3.10"
  as_of: 2022-11-25
  with: [setuptools<80]
  probe: |
    import pathlib
    from flake8.main.cli import main
    pathlib.Path("a.py").write_text("x = 1\n")
    raise SystemExit(main(["a.py"]))
  fails: [[flake8-copyright==0.2.3, flake8==6.0.0]]
  passes: [[flake8-copyright==0.2.4, flake8==6.0.0, as_of==2023-02-10], [flake8-copyright==0.2.3, flake8==5.0.4]]
verified: {date: 2027-01-02, digest: "f86accfda964567d"}
