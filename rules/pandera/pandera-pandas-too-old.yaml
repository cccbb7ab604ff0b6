title: Pandera no longer states which pandas it needs, and with an old one its schema classes are missing
when: {pandera: ">=0.24", pandas: "<2.1.1"}
breaks: main
uses: ["pandera.DataFrameSchema", "pandera.DataFrameModel", "pandera.pandas"]
symptom: ["AttributeError: module 'pandera' has no attribute 'DataFrameSchema'", "pandera requires pandas >= 2.1.1"]
date: 2025-05-15
references: [https://github.com/fractal-napari-plugins-collection/napari-feature-classifier/issues/60]
reproduce:
  python: "3.11"
  as_of: 2025-05-18
  with: ["numpy<2"]
  probe: |
    import pandera
    pandera.DataFrameSchema({})
  fails: [[pandera==0.24.0, pandas==2.1.0], [pandera==0.37.1, pandas==2.0.3, as_of==2027-01-01]]
  passes: [[pandera==0.24.0, pandas==2.1.1], [pandera==0.22.1, pandas==2.1.0], [pandera==0.23.1]]
verified: {date: 2027-01-02, digest: "c037d43f6665a6fc"}
