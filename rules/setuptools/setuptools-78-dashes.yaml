title: setuptools 78.0.1 refuses keys with a dash in setup.cfg
when: {setuptools: "==78.0.1"}
breaks: feature
uses: [setuptools]
symptom: "Invalid dash-separated key"
date: 2025-03-24
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.12"
  as_of: 2025-03-26
  probe: |
    import setuptools
    open("setup.cfg", "w").write("[metadata]\ndescription-file = README.md\n")
    setuptools.setup(name="demo", py_modules=[], script_args=["egg_info"])
  fails: [[setuptools==78.0.1]]
  passes: [[setuptools==78.0.2], [setuptools==77.0.3]]
verified: {date: 2027-01-02, digest: "ebe92c1e4fb43509"}
