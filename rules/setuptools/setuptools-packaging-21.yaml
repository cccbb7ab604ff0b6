title: setuptools from 71.0 prefers the installed packaging, and cannot build with one before 22.0
when: {setuptools: ">=71", packaging: "<22"}
breaks: feature
uses: [setuptools]
symptom: "TypeError: ...canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"
date: 2024-07-17
references: [https://github.com/pypa/setuptools/issues/4483]
reproduce:
  python: "3.10"
  as_of: 2024-09-05
  probe: |
    import pathlib
    from setuptools import build_meta
    pathlib.Path("setup.py").write_text("import setuptools; setuptools.setup(name='demo', version='1.0', py_modules=[])")
    build_meta.build_sdist("dist")
  fails: [[setuptools==74.1.1, packaging==21.3], [setuptools==71.0.0, packaging==21.3]]
  passes: [[setuptools==70.3.0, packaging==21.3], [setuptools==74.1.1, packaging==22.0]]
verified: {date: 2027-01-02, digest: "3b7722784524c6b1"}
