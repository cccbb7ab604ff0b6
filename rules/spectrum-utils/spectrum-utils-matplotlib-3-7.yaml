title: spectrum_utils before 0.4.2 passes b= to grid, which Matplotlib 3.7 no longer takes
when: {spectrum-utils: "<0.4.2", matplotlib: ">=3.7"}
breaks: feature
uses: ["spectrum_utils.plot"]
symptom: "ValueError: keyword grid_b is not recognized"
date: 2023-02-13
references: [https://github.com/bittremieuxlab/spectrum_utils/issues/42]
reproduce:
  python: "3.9"
  as_of: 2023-06-01
  probe: |
    import os
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    import numpy as np
    import spectrum_utils.plot as sup
    from spectrum_utils.spectrum import MsmsSpectrum
    sup.spectrum(MsmsSpectrum("a", 500.0, 2, np.array([100.0, 200.0]), np.array([1.0, 2.0])))
  fails:
    - [spectrum-utils==0.4.1, matplotlib==3.7.0]
  passes:
    - [spectrum-utils==0.4.2, matplotlib==3.7.0]
    - [spectrum-utils==0.4.1, matplotlib==3.6.3]
verified: {date: 2027-01-02, digest: "df36ba9c233215bf"}
