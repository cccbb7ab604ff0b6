title: stopit imports pkg_resources, which setuptools 82 removed
when: {stopit: "*", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/conda-forge/stopit-feedstock/pull/5]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import stopit
  fails: [[stopit==1.1.2, setuptools==82.0.0], [stopit==1.1.2, no setuptools]]
  passes: [[stopit==1.1.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "7feff8dbfca331ec"}
