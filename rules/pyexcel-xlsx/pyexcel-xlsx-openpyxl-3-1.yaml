title: pyexcel-xlsx before 0.6.1 slices the merged ranges of a sheet, which are a set in openpyxl 3.1
when: {pyexcel-xlsx: "<0.6.1", openpyxl: ">=3.1"}
breaks: main
uses: [pyexcel_xlsx, "pyexcel ~.xlsx"]
symptom: "TypeError: 'set' object is not subscriptable"
date: 2023-01-31
references: [https://github.com/pyexcel/pyexcel-xlsx/blob/dev/CHANGELOG.rst]
reproduce:
  python: "3.11"
  as_of: 2023-02-10
  probe: |
    import pyexcel_xlsx
    pyexcel_xlsx.save_data("book.xlsx", {"a": [[1]]})
    pyexcel_xlsx.get_data("book.xlsx")
  fails:
    - [pyexcel-xlsx==0.5.8, openpyxl==3.1.0]
    - [pyexcel-xlsx==0.6.0, openpyxl==3.1.0]
    - [pyexcel-xlsx==0.6.0, openpyxl==3.1.5, as_of==2024-06-28]
  passes:
    - [pyexcel-xlsx==0.6.1, openpyxl==3.1.0, as_of==2025-03-05]
    - [pyexcel-xlsx==0.6.0, openpyxl==3.0.10]
verified: {date: 2027-01-02, digest: "954e489a259b5696"}
