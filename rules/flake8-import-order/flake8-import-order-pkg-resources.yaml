title: flake8-import-order before 0.19.1 imports pkg_resources, which setuptools 82 removed
when: {flake8-import-order: "<0.19.1", setuptools: [absent, ">=82"]}
breaks: main
uses: [flake8, flake8_import_order]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import flake8_import_order.styles
  fails: [[flake8-import-order==0.18.2, setuptools==82.0.0], [flake8-import-order==0.18.2, no setuptools]]
  passes: [[flake8-import-order==0.19.1, setuptools==82.0.0], [flake8-import-order==0.18.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "d1ca7943bd41be68"}
