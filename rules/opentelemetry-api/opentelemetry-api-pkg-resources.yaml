title: opentelemetry-api before 1.16 imports pkg_resources, which setuptools 82 removed
when: {opentelemetry-api: "<1.16", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://github.com/open-telemetry/opentelemetry-python/pull/3047
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import opentelemetry.trace
  fails: [[opentelemetry-api==1.15.0, setuptools==82.0.0], [opentelemetry-api==1.15.0, no setuptools]]
  passes: [[opentelemetry-api==1.16.0, setuptools==82.0.0], [opentelemetry-api==1.15.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "e601531d401fe637"}
