title: nbconvert imports lxml.html.clean, which lxml 5.2 moved to a project of its own
when: {nbconvert: ">=6.5.1,<7.1", lxml: ">=5.2", lxml-html-clean: absent}
breaks: import
symptom: "ImportError: lxml.html.clean module is now a separate project lxml_html_clean"
date: 2024-03-31
references: [https://github.com/danielfrg/mkdocs-jupyter/issues/198]
reproduce:
  python: "3.10"
  as_of: 2024-04-14
  with: [packaging, ipython_genutils]
  probe: import nbconvert
  fails: [[nbconvert==7.0.0, lxml==5.2.0], [nbconvert==6.5.1, lxml==5.2.0]]
  passes: [[nbconvert==6.5.4, lxml==5.1.1], [nbconvert==7.1.0, lxml==5.2.0], [nbconvert==6.5.0, lxml==5.2.0]]
verified: {date: 2027-01-02, digest: "3a8e97835a381777"}
