title: vectorbt registers themes for a trace type that Plotly 6 removed
when: {vectorbt: "<0.27.2", plotly: ">=6"}
breaks: import
symptom: "Invalid property specified for object of type plotly.graph_objs.layout.template.Data: 'heatmapgl'"
date: 2025-01-28
references: [https://github.com/polakowo/vectorbt/issues/769]
reproduce:
  python: "3.11"
  as_of: 2025-01-31
  probe: import vectorbt
  fails: [[vectorbt==0.27.1, plotly==6.0.0], [vectorbt==0.26.2, plotly==6.0.0]]
  passes: [[vectorbt==0.27.2], [vectorbt==0.27.1, plotly==5.24.1]]
verified: {date: 2027-01-02, digest: "abcbabea2ff05225"}
