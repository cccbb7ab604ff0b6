title: The figure templates of dash-bootstrap-templates style a trace type that Plotly 6 removed
when: {dash-bootstrap-templates: "<2.0.0", plotly: ">=6"}
breaks: main
uses: ["dash_bootstrap_templates.load_figure_template"]
symptom: "Invalid property specified for object of type plotly.graph_objs.layout.template.Data: 'heatmapgl'"
date: 2025-01-28
references: [https://github.com/AnnMarieW/dash-bootstrap-templates/issues/45]
reproduce:
  python: "3.12"
  as_of: 2025-01-31
  probe: |
    from dash_bootstrap_templates import load_figure_template
    load_figure_template("minty")
  fails: [[dash-bootstrap-templates==1.3.0, plotly==6.0.0], [dash-bootstrap-templates==1.0.7, plotly==6.0.0]]
  passes:
    - [dash-bootstrap-templates==2.0.0, plotly==6.0.0]
    - [dash-bootstrap-templates==1.3.0, plotly==5.24.1]
verified: {date: 2027-01-02, digest: "7242fbf79138564c"}
