title: LightGBM before 4.4 asks for arrays with copy=False, which NumPy 2 takes as a strict demand
when: {lightgbm: "<4.4", numpy: ">=2"}
breaks: main
uses: ["lightgbm"]
symptom: "Unable to avoid copy while creating an array as requested"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
advice: It is met with labels that are lists or of another type than float32.
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: |
    import lightgbm, numpy
    lightgbm.Dataset(numpy.eye(4), label=[0, 1, 0, 1]).construct()
  fails: [[lightgbm==4.3.0, numpy==2.0.0]]
  passes: [[lightgbm==4.4.0, numpy==2.0.0], [lightgbm==4.3.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "7331d5d0f0360c3d"}
