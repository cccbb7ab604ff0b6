title: ipython-sql from 0.5 on looks up its table style among names that prettytable 3.12 no longer defines directly
when: {ipython-sql: ">=0.5", prettytable: ">=3.12"}
breaks: main
uses: [sql, ".run_line_magic ~sql", ".run_cell_magic ~sql", "~%sql"]
symptom: "KeyError: 'DEFAULT'"
date: 2024-10-30
references: [https://github.com/catherinedevlin/ipython-sql/issues/252]
reproduce:
  python: "3.11"
  as_of: 2024-11-01
  probe: |
    from IPython.core.interactiveshell import InteractiveShell
    shell = InteractiveShell.instance()
    shell.run_line_magic("load_ext", "sql")
    shell.run_line_magic("sql", "sqlite:// select 1")
  fails: [[ipython-sql==0.5.0, prettytable==3.12.0]]
  passes: [[ipython-sql==0.4.1], [ipython-sql==0.5.0, prettytable==3.11.0]]
verified: {date: 2027-01-02, digest: "2f48d071aca26c8d"}
