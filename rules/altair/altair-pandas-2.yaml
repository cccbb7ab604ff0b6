title: Altair calls DataFrame.iteritems, which pandas 2 removed
when: {altair: "<4.2.1", pandas: ">=2"}
breaks: main
uses: ["altair.Chart pandas"]
symptom: "AttributeError: 'Series' object has no attribute 'iteritems'"
date: 2023-04-03
references: [https://pandas.pydata.org/docs/whatsnew/v2.0.0.html#removal-of-prior-version-deprecations-changes]
reproduce:
  python: "3.10"
  as_of: 2023-04-17
  probe: |
    import altair, pandas
    altair.Chart(pandas.DataFrame({"n": [1]})).mark_bar().to_dict()
  fails: [[altair==4.2.0, pandas==2.0.0]]
  passes: [[altair==4.2.0, pandas==1.5.3], [altair==4.2.1, pandas==2.0.0]]
verified: {date: 2027-01-02, digest: "5fe89f4b7a4e055a"}
