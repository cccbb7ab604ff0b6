title: Kymatio's front ends import sph_harm, which SciPy 1.17 removed
when: {kymatio: "*", scipy: ">=1.17"}
breaks: main
uses:
  - kymatio.numpy
  - kymatio.torch
  - kymatio.sklearn
  - kymatio.tensorflow
  - kymatio.HarmonicScattering3D
  - kymatio.scattering3d
symptom: "ImportError: cannot import name 'sph_harm' from 'scipy.special'"
date: 2026-01-10
references: [https://github.com/kymatio/kymatio/issues/1068]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: import kymatio.numpy
  fails: [[kymatio==0.3.0, scipy==1.17.0]]
  passes: [[kymatio==0.3.0, scipy==1.16.3]]
verified: {date: 2027-01-02, digest: "4e240ddeaffa8336"}
