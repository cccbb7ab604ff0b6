title: Sphinx before 2.3 takes the result of traverse for a list, and docutils 0.18 returns a generator
when: {sphinx: "<2.3", docutils: "==0.18"}
breaks: main
uses: [sphinx, "~sphinx"]
symptom: "TypeError: 'generator' object is not"
date: 2021-10-26
references: [https://github.com/sphinx-doc/sphinx/issues/9727]
reproduce:
  python: "3.7"
  as_of: 2021-10-27
  with: [setuptools]
  probe: |
    import pathlib
    from sphinx.application import Sphinx
    pathlib.Path("conf.py").write_text("master_doc = 'index'")
    pathlib.Path("index.rst").write_text("Title\n=====\n\n.. toctree::\n\n   page\n\nterm : kind\n  text\n")
    pathlib.Path("page.rst").write_text("Page\n====\n\nText\n")
    Sphinx(".", ".", "out", "out/trees", "html").build()
  fails:
    - [sphinx==1.8.5, docutils==0.18]
    - [sphinx==2.2.2, docutils==0.18]
  passes:
    - [sphinx==3.5.4]
    - [sphinx==1.8.5, docutils==0.17.1]
    - [sphinx==1.8.5, docutils==0.18.1]
verified: {date: 2027-01-02, digest: "4a2772e058756749"}
