title: formulas reads defined names through an attribute that openpyxl 3.1 removed
when: {formulas: "<1.2.7", openpyxl: ">=3.1"}
breaks: feature
uses: [formulas.ExcelModel, formulas.excel]
symptom: "AttributeError: 'DefinedNameDict' object has no attribute 'definedName'"
date: 2023-01-31
references: [https://github.com/vinci1it2000/formulas/issues/114]
reproduce:
  python: "3.9"
  as_of: 2023-02-14
  probe: |
    import formulas, openpyxl
    book = openpyxl.Workbook()
    book.active["A1"] = "=1+1"
    book.save("book.xlsx")
    formulas.ExcelModel().loads("book.xlsx").finish()
  fails: [["formulas[excel]==1.2.6", openpyxl==3.1.0]]
  passes: [["formulas[excel]==1.2.6", openpyxl==3.0.10], ["formulas[excel]==1.2.7", openpyxl==3.1.0, as_of==2023-11-18]]
verified: {date: 2027-01-02, digest: "cc80a293252e5c53"}
