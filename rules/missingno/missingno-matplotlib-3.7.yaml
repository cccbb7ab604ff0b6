title: missingno passes b= to grid, which Matplotlib 3.7 removed
when: {missingno: "<0.5.2", matplotlib: ">=3.7"}
breaks: main
uses: [missingno.matrix, missingno.dendrogram]
symptom: "ValueError: keyword grid_b is not recognized"
date: 2023-02-13
references: [https://github.com/ResidentMario/missingno/issues/161]
reproduce:
  python: "3.10"
  as_of: 2023-02-27
  probe: |
    import missingno, pandas
    missingno.matrix(pandas.DataFrame({"a": [1, None], "b": [1, 2]}))
  fails: [[missingno==0.5.1, matplotlib==3.7.0]]
  passes: [[missingno==0.5.1, matplotlib==3.6.3], [missingno==0.5.2, matplotlib==3.7.0, as_of==2023-03-01]]
verified: {date: 2027-01-02, digest: "94522547c5a4c92f"}
