title: ObsPy before 1.3.1 resamples with the hanning window, a name that SciPy 1.9 removed
when: {obspy: "<1.3.1", scipy: ">=1.9"}
breaks: feature
uses: ["obspy .resample"]
symptom: "Unknown window type"
date: 2022-07-29
references: [https://github.com/obspy/obspy/issues/3147]
reproduce:
  python: "3.10"
  as_of: 2022-07-31
  probe: |
    import numpy, obspy
    obspy.Trace(numpy.ones(20)).resample(0.5)
  fails: [[obspy==1.3.0, scipy==1.9.0]]
  passes: [[obspy==1.3.1, scipy==1.9.0, as_of==2022-10-16], [obspy==1.3.0, scipy==1.8.1]]
verified: {date: 2027-01-02, digest: "012d44d0c1818f67"}
