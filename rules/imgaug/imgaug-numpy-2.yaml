title: imgaug uses np.sctypes, which NumPy 2 removed
when: {imgaug: "*", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.sctypes` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/aleju/imgaug/issues/859]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  with: [opencv-python-headless]
  probe: import imgaug
  fails: [[imgaug==0.4.0, numpy==2.0.0]]
  passes: [[imgaug==0.4.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "43a9d3f19d7ae191"}
