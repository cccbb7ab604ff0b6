title: opentelemetry-instrumentation before 0.49b0 imports pkg_resources, which setuptools 82 removed
when: {opentelemetry-instrumentation: "<0.49b0", setuptools: [absent, ">=82"]}
breaks: main
uses: [opentelemetry.instrumentation]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  with: [opentelemetry-semantic-conventions]
  probe: import opentelemetry.instrumentation.dependencies
  fails:
    - [opentelemetry-instrumentation==0.48b0, setuptools==82.0.0]
    - [opentelemetry-instrumentation==0.48b0, no setuptools]
  passes:
    - [opentelemetry-instrumentation==0.49b0, setuptools==82.0.0]
    - [opentelemetry-instrumentation==0.48b0, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "cf543ea5a49dae3a"}
