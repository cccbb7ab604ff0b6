title: With NumPy 2.1, numpy.ma.fix_invalid overwrites the gaps in a Series of pandas before 2.3
when: {pandas: "<2.3.0", numpy: ">=2.1.0"}
breaks: feature
uses: ["numpy.ma.fix_invalid pandas"]
effect: wrong-result
symptom: "AssertionError: [3.5, 1e+20, 4.0]"
date: 2024-08-18
references: [https://github.com/numpy/numpy/issues/27253]
reproduce:
  python: "3.10"
  as_of: 2024-08-20
  probe: |
    import numpy as np
    import pandas as pd
    readings = pd.Series([3.5, np.nan, 4.0])
    masked = np.ma.fix_invalid(readings)
    assert masked.count() == 2
    assert readings.max() == 4.0, readings.tolist()
  fails:
    - [pandas==2.2.2, numpy==2.1.0]
    - [pandas==2.2.3, numpy==2.1.0, as_of==2024-09-20]
    - [pandas==2.2.2, numpy==2.2.6, as_of==2025-05-17]
  passes:
    - [pandas==2.3.0, numpy==2.1.0, as_of==2025-06-05]
    - [pandas==2.2.2, numpy==2.0.2, as_of==2024-08-26]
verified: {date: 2027-01-02, digest: "d72a3c96265f9ed4"}
