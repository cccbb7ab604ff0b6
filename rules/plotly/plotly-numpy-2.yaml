title: plotly.express uses np.bool8, which NumPy 2 removed
when: {plotly: "<5.12", numpy: ">=2"}
breaks: feature
uses: [plotly.express]
symptom: "AttributeError: module 'numpy' has no attribute 'bool8'"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  with: [pandas]
  probe: import plotly.express
  fails: [[plotly==5.11.0, numpy==2.0.0]]
  passes: [[plotly==5.11.0, numpy==1.26.4], [plotly==5.12.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "21daa61466450f50"}
