title: PyWavelets wheels built against NumPy 1 cannot load under NumPy 2
when: {pywavelets: "<1.6", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/PyWavelets/pywt/pull/731]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import pywt
  fails: [[pywavelets==1.4.1, numpy==2.0.0]]
  passes: [[pywavelets==1.4.1, numpy==1.26.4], [pywavelets==1.6.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "ed364ad7403101d5"}
