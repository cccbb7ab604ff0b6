title: xarray-schema imports pkg_resources, which setuptools 82 removed
when: {xarray-schema: "*", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/xarray-contrib/xarray-schema/issues/193]
reproduce:
  python: "3.12"
  as_of: 2026-02-22
  probe: import xarray_schema
  fails: [[xarray-schema==0.0.3, setuptools==82.0.0], [xarray-schema==0.0.3, no setuptools]]
  passes: [[xarray-schema==0.0.3, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "81bedf2c58038511"}
