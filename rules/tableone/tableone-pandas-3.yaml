title: tableone writes counts into string columns, which pandas 3 refuses
when: {tableone: "<0.9.6", pandas: ">=3"}
breaks: main
uses: [tableone]
symptom: "TypeError: Invalid value '...' for dtype 'str'"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import pandas
    from tableone import TableOne
    TableOne(pandas.DataFrame({"group": list("abab"), "n": [1.0, 2, 3, 4]}), continuous=["n"], categorical=[], groupby="group")
  fails: [[tableone==0.9.5, pandas==3.0.0]]
  passes: [[tableone==0.9.5, pandas==2.3.3], [tableone==0.9.6, pandas==3.0.0, as_of==2026-02-13]]
verified: {date: 2027-01-02, digest: "eb381797f9aaa56e"}
