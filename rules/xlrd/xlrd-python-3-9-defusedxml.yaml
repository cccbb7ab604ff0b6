title: Beside defusedxml, xlrd 1.2.0 reads .xlsx files with getiterator, which Python 3.9 removed
when: {xlrd: "==1.2.0", defusedxml: "*", python: ">=3.9"}
breaks: feature
uses: ["xlrd ~.xlsx"]
symptom: "AttributeError: 'ElementTree' object has no attribute 'getiterator'"
date: 2020-10-05
references:
  - https://github.com/python-excel/xlrd/pull/360
  - https://github.com/pandas-dev/pandas/issues/37831
reproduce:
  python: "3.9"
  as_of: 2021-06-01
  with: [openpyxl]
  probe: |
    import openpyxl, xlrd
    openpyxl.Workbook().save("book.xlsx")
    xlrd.open_workbook("book.xlsx")
  fails:
    - [xlrd==1.2.0, defusedxml==0.7.1]
  passes:
    - [xlrd==1.2.0, defusedxml==0.7.1, python==3.8]
    - [xlrd==1.2.0]
    - [xlrd==1.1.0, defusedxml==0.7.1]
verified: {date: 2027-01-02, digest: "179d358b8fe259f2"}
