title: seaborn annotates only the first row of a heatmap with Matplotlib 3.8
when: {seaborn: "<0.13", matplotlib: ">=3.8"}
breaks: feature
uses: ["seaborn.heatmap annot=", "seaborn.clustermap annot="]
effect: wrong-result
symptom: "AssertionError: only the first row is annotated"
date: 2023-09-15
references: [https://github.com/mwaskom/seaborn/issues/3478]
reproduce:
  python: "3.11"
  as_of: 2023-09-29
  probe: |
    import seaborn
    assert len(seaborn.heatmap([[1, 2], [3, 4]], annot=True).texts) == 4, "only the first row is annotated"
  fails: [[seaborn==0.12.2, matplotlib==3.8.0]]
  passes:
    - [seaborn==0.12.2, matplotlib==3.7.5, as_of==2024-02-19]
    - [seaborn==0.13.0, matplotlib==3.8.0, as_of==2023-10-02]
verified: {date: 2027-01-02, digest: "66ba5feed032beba"}
