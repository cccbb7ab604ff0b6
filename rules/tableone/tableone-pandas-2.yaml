title: tableone's limit option calls iteritems, which pandas 2 removed
when: {tableone: "<0.8", pandas: ">=2"}
breaks: feature
uses: ["tableone limit="]
symptom: "AttributeError: 'Series' object has no attribute 'iteritems'"
date: 2023-04-03
references: [https://github.com/tompollard/tableone/issues/143]
reproduce:
  python: "3.10"
  as_of: 2023-04-17
  probe: |
    import pandas
    from tableone import TableOne
    TableOne(pandas.DataFrame({"letter": list("abcabc"), "n": range(6)}), categorical=["letter"], limit=2)
  fails: [[tableone==0.7.12, pandas==2.0.0]]
  passes: [[tableone==0.7.12, pandas==1.5.3], [tableone==0.8.0, pandas==2.0.0, as_of==2023-05-04]]
verified: {date: 2027-01-02, digest: "c32ca427963600c9"}
