title: setuptools before 70.1 gets bdist_wheel from wheel, and wheel 0.46.1 dropped it
when: {setuptools: "<70.1", wheel: "==0.46.1"}
breaks: feature
uses: [setuptools]
symptom: "error: invalid command 'bdist_wheel'"
date: 2025-04-08
references: [https://wheel.readthedocs.io/en/stable/news.html, https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2025-04-10
  probe: |
    import setuptools
    setuptools.setup(name="demo", py_modules=[], script_args=["bdist_wheel"])
  fails: [[setuptools==70.0.0, wheel==0.46.1]]
  passes:
    - [setuptools==70.1.0, wheel==0.46.1]
    - [setuptools==70.0.0, wheel==0.46.2, as_of==2026-01-23]
    - [setuptools==70.0.0, wheel==0.45.1]
verified: {date: 2027-01-02, digest: "0dec907ff0d0075a"}
