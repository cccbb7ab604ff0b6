title: Gradio before 3.40 imports pkg_resources, which setuptools 82 removed
when: {gradio: "<3.40", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.10"
  as_of: 2023-08-12
  probe: |
    import os
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio
  fails: [[gradio==3.39.0, setuptools==82.0.0]]
  passes: [[gradio==3.40.0, setuptools==82.0.0], [gradio==3.39.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "c050df180d9424ec"}
