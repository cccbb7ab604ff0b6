title: JoyPy indexes the result of flatten_axes, which is a generator in pandas 3
when: {joypy: "*", pandas: ">=3"}
breaks: main
uses: [joypy.joyplot]
symptom: "TypeError: 'generator' object is not subscriptable"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import joypy, pandas
    joypy.joyplot(pandas.DataFrame({"n": [1.0, 2, 4]}))
  fails: [[joypy==0.2.6, pandas==3.0.0]]
  passes: [[joypy==0.2.6, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "33c496facfd24a45"}
