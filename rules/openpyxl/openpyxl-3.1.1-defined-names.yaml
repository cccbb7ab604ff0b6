title: openpyxl 3.1.1 cannot open a workbook read-only, as pandas does, if a sheet has names of its own
when: {openpyxl: "==3.1.1"}
breaks: feature
uses: ["openpyxl.load_workbook read_only=", "pandas.read_excel"]
symptom: "'ReadOnlyWorksheet' object has no attribute 'defined_names'"
date: 2023-02-13
references: [https://github.com/pandas-dev/pandas/issues/51537]
reproduce:
  python: "3.11"
  as_of: 2023-02-16
  probe: |
    import openpyxl
    from openpyxl.workbook.defined_name import DefinedName
    book = openpyxl.Workbook()
    book.active.defined_names["corner"] = DefinedName("corner", attr_text="Sheet!$A$1")
    book.save("a.xlsx")
    openpyxl.load_workbook("a.xlsx", read_only=True)
  fails: [[openpyxl==3.1.1]]
  passes: [[openpyxl==3.1.0], [openpyxl==3.1.2, as_of==2023-03-11]]
verified: {date: 2027-01-02, digest: "0f6de0b5e5d8d0da"}
