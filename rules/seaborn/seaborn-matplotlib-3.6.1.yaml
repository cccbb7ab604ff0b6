title: matplotlib 3.6.1 cannot draw the all-NaN bar from which seaborn learns a histogram's colour
when: {seaborn: ">=0.12.0,<0.12.1", matplotlib: "==3.6.1"}
breaks: feature
uses: ["seaborn.histplot", "seaborn.pairplot", "seaborn.jointplot"]
symptom: "StopIteration"
date: 2022-10-08
references: [https://github.com/mwaskom/seaborn/issues/3072]
reproduce:
  python: "3.10"
  as_of: 2022-10-11
  probe: |
    import seaborn
    seaborn.histplot(x=[1, 2, 2, 3])
  fails: [[seaborn==0.12.0, matplotlib==3.6.1]]
  passes:
    - [seaborn==0.11.2, matplotlib==3.6.1]
    - [seaborn==0.12.1, as_of==2022-10-18]
    - [seaborn==0.12.0, matplotlib==3.6.0]
    - [seaborn==0.12.0, matplotlib==3.6.2, as_of==2022-11-03]
verified: {date: 2027-01-02, digest: "c7a42824f042b616"}
