title: NiBabel uses np.sctypes, which NumPy 2 removed
when: {nibabel: "<5.2", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.sctypes` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/nipy/nibabel/pull/1250]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import nibabel
  fails: [[nibabel==5.1.0, numpy==2.0.0]]
  passes: [[nibabel==5.1.0, numpy==1.26.4], [nibabel==5.2.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "62ff1706f8ee7bce"}
