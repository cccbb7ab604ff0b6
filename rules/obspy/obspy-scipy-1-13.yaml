title: ObsPy before 1.4.1 takes its taper windows from where SciPy 1.13 no longer has them
when: {obspy: "<1.4.1", scipy: ">=1.13"}
breaks: feature
uses: ["obspy .taper", "obspy .resample", "obspy .remove_response", "obspy .simulate"]
symptom:
  - "module 'scipy.signal' has no attribute 'hann'"
  - "cannot import name 'hann'"
date: 2024-04-02
references: [https://github.com/obspy/obspy/issues/3326, https://github.com/xtyangpsp/SeisGo/issues/31]
reproduce:
  python: "3.11"
  as_of: 2024-04-04
  probe: |
    import numpy, obspy
    obspy.Trace(numpy.ones(20)).taper(0.1)
  fails: [[obspy==1.4.0, scipy==1.13.0]]
  passes: [[obspy==1.4.1, scipy==1.13.0, as_of==2024-05-05], [obspy==1.4.0, scipy==1.12.0]]
verified: {date: 2027-01-02, digest: "e613465390563641"}
