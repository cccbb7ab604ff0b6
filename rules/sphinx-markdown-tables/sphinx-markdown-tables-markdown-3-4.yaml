title: sphinx-markdown-tables before 0.0.16 makes a TableProcessor without the config that Markdown 3.4 requires
when: {sphinx-markdown-tables: "<0.0.16", markdown: ">=3.4"}
breaks: main
uses: ["~sphinx_markdown_tables", "sphinx_markdown_tables"]
symptom: "missing 1 required positional argument: 'config'"
date: 2022-07-15
references: [https://github.com/google/turbinia/issues/1085]
reproduce:
  python: "3.9"
  as_of: 2022-08-01
  probe: |
    from sphinx_markdown_tables import process_tables
    process_tables(None, "index", ["text"])
  fails:
    - [sphinx-markdown-tables==0.0.15, markdown==3.4.1]
  passes:
    - [sphinx-markdown-tables==0.0.16, markdown==3.4.1]
    - [sphinx-markdown-tables==0.0.15, markdown==3.3.7]
verified: {date: 2027-01-02, digest: "2b66b7a8d164a034"}
