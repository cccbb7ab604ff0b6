title: The pulse design of SigPy before 0.1.27 passes weights by position, which SciPy 1.14 refuses
when: {sigpy: "<0.1.27", scipy: ">=1.14.0"}
breaks: feature
uses: [sigpy.mri.rf]
symptom: "TypeError: firls() takes 3 positional arguments but 4 were given"
date: 2024-06-24
references: [https://github.com/mikgroup/sigpy/issues/142]
reproduce:
  python: "3.11"
  as_of: 2024-06-25
  with: [numpy==1.26.4]
  probe: |
    import sigpy.mri.rf as rf
    pulse = rf.dzrf(n=64, tb=4, ptype="st", ftype="ls")
    assert len(pulse) == 64
  fails:
    - [sigpy==0.1.26, scipy==1.14.0]
    - [sigpy==0.1.26, scipy==1.17.1, as_of==2026-02-23]
  passes:
    - [sigpy==0.1.27, scipy==1.14.0, as_of==2025-01-10]
    - [sigpy==0.1.26, scipy==1.13.1]
verified: {date: 2027-01-02, digest: "0f6d90f24cc85820"}
