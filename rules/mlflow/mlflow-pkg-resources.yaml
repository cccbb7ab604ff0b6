title: MLflow before 2.16 imports pkg_resources, which setuptools 82 removed
when:
  mlflow-skinny | mlflow: "<2.16"
  setuptools: [absent, ">=82"]
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2024-09-05
  probe: import mlflow
  fails: [[mlflow-skinny==2.15.1, setuptools==82.0.0]]
  passes: [[mlflow-skinny==2.16.0, setuptools==82.0.0], [mlflow-skinny==2.15.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "70d5bcb8eb7654ec"}
