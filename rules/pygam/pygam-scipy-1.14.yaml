title: pyGAM uses the .A attribute of sparse matrices, which SciPy 1.14 removed
when: {pygam: "<0.10", scipy: ">=1.14"}
breaks: main
uses: [pygam]
symptom: "AttributeError: 'csr_matrix' object has no attribute 'A'"
date: 2024-06-24
references: [https://github.com/dswah/pyGAM/issues/357]
reproduce:
  python: "3.11"
  as_of: 2024-07-08
  probe: |
    import numpy as np, pygam
    pygam.LinearGAM().fit(np.arange(30.0)[:, None], np.arange(30.0))
  fails: [[pygam==0.9.0, scipy==1.14.0]]
  passes: [[pygam==0.9.0, scipy==1.13.1], [pygam==0.10.0, scipy==1.14.0, as_of==2025-07-27]]
verified: {date: 2027-01-02, digest: "18da5954be8f28c7"}
