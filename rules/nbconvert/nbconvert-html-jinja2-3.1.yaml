title: nbconvert's HTML export uses jinja2.Markup, which Jinja 3.1 removed
when: {nbconvert: "<6.4.5", jinja2: ">=3.1"}
breaks: main
uses: [nbconvert.HTMLExporter, nbconvert.SlidesExporter, "~nbconvert ~html"]
symptom: "AttributeError: module 'jinja2' has no attribute 'Markup'"
date: 2022-03-24
references: [https://github.com/jupyter/nbconvert/issues/1739]
reproduce:
  python: "3.9"
  as_of: 2022-04-07
  with: [ipython, ipython_genutils]
  probe: |
    import nbconvert, nbformat
    nbconvert.HTMLExporter().from_notebook_node(nbformat.v4.new_notebook())
  fails: [[nbconvert==6.4.4, jinja2==3.1.0]]
  passes: [[nbconvert==6.4.3, jinja2==3.0.3], [nbconvert==6.4.5, jinja2==3.1.0]]
verified: {date: 2027-01-02, digest: "8ea49834b770c9b1"}
