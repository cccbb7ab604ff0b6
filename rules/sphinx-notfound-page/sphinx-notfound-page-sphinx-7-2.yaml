title: sphinx-notfound-page from 0.5 and before 1 imports setup_js_tag_helper, which Sphinx 7.2 removed
when: {sphinx-notfound-page: ">=0.5,<1", sphinx: ">=7.2"}
breaks: main
uses: ["~notfound.extension"]
symptom: "cannot import name 'setup_js_tag_helper' from 'sphinx.builders.html'"
date: 2023-08-17
references: [https://github.com/readthedocs/sphinx-notfound-page/issues/219]
reproduce:
  python: "3.11"
  as_of: 2023-08-20
  probe: |
    import pathlib
    from sphinx.application import Sphinx
    pathlib.Path("conf.py").write_text("extensions = ['notfound.extension']")
    pathlib.Path("index.rst").write_text("Title\n=====\n")
    Sphinx(".", ".", "out", "out/trees", "html").build()
  fails:
    - [sphinx-notfound-page==0.5, sphinx==7.2.0]
    - [sphinx-notfound-page==0.8.3, sphinx==7.2.0]
    - [sphinx-notfound-page==0.8.3, sphinx==9.0.4, as_of==2025-12-04]
  passes:
    - [sphinx-notfound-page==0.3, sphinx==7.2.0]
    - [sphinx-notfound-page==1.0.0, sphinx==7.2.0, as_of==2023-08-30]
    - [sphinx-notfound-page==0.8.3, sphinx==7.1.2]
verified: {date: 2027-01-02, digest: "44346e348b336e74"}
