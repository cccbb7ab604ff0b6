title: autodoc-pydantic is passed over by the rewritten autodoc of Sphinx 9, so models appear as plain classes
when: {autodoc-pydantic: "*", sphinx: ">=9"}
breaks: main
uses: ["~sphinxcontrib.autodoc_pydantic"]
effect: wrong-result
symptom: "the model was documented as a plain class"
date: 2025-11-30
references: [https://github.com/MarshalX/atproto/pull/734]
advice: Setting autodoc_use_legacy_class_based to True in conf.py brings back the old autodoc.
reproduce:
  python: "3.12"
  as_of: 2026-01-20
  probe: |
    import pathlib
    from sphinx.application import Sphinx
    pathlib.Path("m.py").write_text("import pydantic\nclass A(pydantic.BaseModel):\n    'doc'\n    a: int = 1\n")
    pathlib.Path("conf.py").write_text("extensions = ['sphinxcontrib.autodoc_pydantic']")
    pathlib.Path("index.rst").write_text("Title\n=====\n\n.. automodule:: m\n   :members:\n")
    Sphinx(".", ".", "out", "out/trees", "text").build()
    assert "pydantic model" in pathlib.Path("out/index.txt").read_text(), "the model was documented as a plain class"
  fails:
    - [autodoc-pydantic==2.1.0, sphinx==9.1.0]
    - [autodoc-pydantic==2.2.0, sphinx==9.1.0]
    - [autodoc-pydantic==2.2.0, sphinx==9.0.0]
    - [autodoc-pydantic==2.2.0, sphinx==9.1.1, as_of==2026-10-20]
  passes:
    - [autodoc-pydantic==2.2.0, sphinx==8.2.3]
verified: {date: 2027-01-02, digest: "3161d6b30656e7a8"}
