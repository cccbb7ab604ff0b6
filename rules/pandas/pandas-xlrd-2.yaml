title: pandas before 1.2 reads .xlsx files with xlrd, which dropped the format in 2.0
when: {pandas: "<1.2", xlrd: ">=2"}
breaks: feature
uses: ["pandas.read_excel ~.xlsx", "pandas.ExcelFile ~.xlsx"]
symptom: "XLRDError: Excel xlsx file; not supported"
date: 2020-12-11
references: [https://github.com/pandas-dev/pandas/issues/38410]
advice: Or pass engine="openpyxl" to read_excel.
reproduce:
  python: "3.8"
  as_of: 2020-12-25
  with: [openpyxl]
  probe: |
    import pandas
    pandas.DataFrame({"n": [1]}).to_excel("book.xlsx")
    pandas.read_excel("book.xlsx")
  fails: [[pandas==1.1.5, xlrd==2.0.0]]
  passes: [[pandas==1.1.5, xlrd==1.2.0], [pandas==1.2.0, xlrd==2.0.0, as_of==2020-12-29]]
verified: {date: 2027-01-02, digest: "6738ed217b5e8f3e"}
