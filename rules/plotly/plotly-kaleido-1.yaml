title: Plotly 5 and 6.0 cannot export images with Kaleido 1
when: {plotly: "<6.1", kaleido: ">=1"}
breaks: feature
uses: ["plotly .write_image", "plotly .to_image"]
symptom: "Image export using the \"kaleido\" engine requires the kaleido package"
date: 2025-06-19
references: [https://github.com/plotly/plotly.py/issues/5241]
reproduce:
  python: "3.12"
  as_of: 2025-07-03
  probe: |
    import plotly.graph_objects as go
    try:
        go.Figure().to_image(format="svg", engine="kaleido")
    except RuntimeError as error:  # Kaleido 1 was reached, and it needs a browser
        assert "Chrome" in str(error)
  fails: [[plotly==6.0.1, kaleido==1.0.0]]
  passes: [[plotly==5.24.1, kaleido==0.2.1], [plotly==6.1.0, kaleido==1.0.0]]
verified: {date: 2027-01-02, digest: "0e3d25132e8a1b16"}
