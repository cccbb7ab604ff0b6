title: Cufflinks sets titlefont on every axis, which Plotly 6 removed
when: {cufflinks: "*", plotly: ">=6"}
breaks: main
uses: [".iplot"]
symptom: "Invalid property specified for object of type plotly.graph_objs.layout.XAxis: 'titlefont'"
date: 2025-01-28
references: [https://github.com/santosjorge/cufflinks/issues/289]
reproduce:
  python: "3.11"
  as_of: 2025-01-31
  with: ["numpy<2"]
  probe: |
    import cufflinks, pandas
    pandas.DataFrame({"n": [1, 2]}).iplot(asFigure=True)
  fails: [[cufflinks==0.17.3, plotly==6.0.0]]
  passes: [[cufflinks==0.17.3, plotly==5.24.1]]
verified: {date: 2027-01-02, digest: "6a89a7e50938dc44"}
