title: Bokeh uses np.bool8, which NumPy 2 removed
when: {bokeh: "<3.1", numpy: ">=2"}
breaks: main
uses: [bokeh]
symptom: "AttributeError: module 'numpy' has no attribute 'bool8'"
date: 2024-06-16
references: [https://github.com/ukri-excalibur/excalibur-tests/issues/334, https://github.com/bokeh/bokeh/issues/13835]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import bokeh.plotting
  fails: [[bokeh==3.0.3, numpy==2.0.0]]
  passes: [[bokeh==2.4.3, numpy==1.26.4], [bokeh==3.1.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "5bdf33ed6ee7a643"}
