title: seaborn sets the use_inf_as_null option, which pandas 2 removed
when: {seaborn: ">=0.11.2,<0.12.2", pandas: ">=2"}
breaks: main
uses:
  - seaborn.histplot
  - seaborn.lineplot
  - seaborn.kdeplot
  - seaborn.displot
  - seaborn.pairplot
  - seaborn.jointplot
  - seaborn.relplot
  - seaborn.ecdfplot
symptom: "OptionError: ...No such keys(s): 'mode.use_inf_as_null'"
date: 2023-04-03
references: [https://github.com/mwaskom/seaborn/issues/3350]
reproduce:
  python: "3.10"
  as_of: 2023-04-17
  probe: |
    import seaborn
    seaborn.histplot([1, 2, 3])
  fails: [[seaborn==0.12.1, pandas==2.0.0], [seaborn==0.11.2, pandas==2.0.0]]
  passes: [[seaborn==0.12.1, pandas==1.5.3], [seaborn==0.12.2, pandas==2.0.0], [seaborn==0.11.1, pandas==2.0.0]]
verified: {date: 2027-01-02, digest: "1a3a0fda92838001"}
