title: pandas 2.2 and later refuse to read workbooks with openpyxl 3.0
when: {pandas: ">=2.2", openpyxl: "<3.1"}
breaks: feature
uses: [pandas.read_excel, pandas.ExcelFile]
symptom: "ImportError: Pandas requires version '...' or newer of 'openpyxl'"
date: 2024-01-20
references: [https://github.com/conda/conda-docs/issues/927]
reproduce:
  python: "3.11"
  as_of: 2024-01-23
  probe: |
    import openpyxl, pandas
    openpyxl.Workbook().save("book.xlsx")
    pandas.read_excel("book.xlsx")
  fails: [[pandas==3.1.2, openpyxl==3.0.10, as_of==2026-12-03], [pandas==2.2.0, openpyxl==3.0.10]]
  passes: [[pandas==2.2.0, openpyxl==3.1.0], [pandas==2.1.4, openpyxl==3.0.10]]
verified: {date: 2027-01-02, digest: "ff7e9f3061882a73"}
