title: setuptools from 77.0.1 on cannot read a licence expression when packaging before 24.2 is installed
when: {setuptools: ">=77.0.1", packaging: "<24.2"}
breaks: feature
uses: ["setuptools ~license"]
symptom: ["Cannot import `packaging.licenses`", "No module named 'packaging.licenses'"]
date: 2025-03-19
references: [https://github.com/pypa/setuptools/blob/main/NEWS.rst]
fixes: [["packaging>=24.2"]]
reproduce:
  python: "3.11"
  as_of: 2025-03-27
  probe: |
    import contextlib, setuptools
    open("pyproject.toml", "w").write('[project]\nname = "a"\nversion = "1"\nlicense = "MIT"\n')
    with contextlib.suppress(ValueError):  # Older releases know no licence expressions.
        setuptools.setup(script_args=["--name"], py_modules=[])
  fails: [[setuptools==78.1.0, packaging==24.1], [setuptools==77.0.1, packaging==24.1]]
  passes: [[setuptools==76.1.0, packaging==24.1], [setuptools==78.1.0, packaging==24.2]]
verified: {date: 2027-01-02, digest: "807f69e9c4364d51"}
