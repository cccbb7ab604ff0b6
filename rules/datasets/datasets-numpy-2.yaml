title: datasets before 2.21 asks NumPy 2 for arrays without a copy where one is needed
when: {datasets: "<2.21", numpy: ">=2"}
breaks: feature
uses: ["datasets .with_format", "datasets .set_format", "datasets stratify_by_column=", "datasets .to_tf_dataset"]
symptom: "ValueError: Unable to avoid copy while creating an array as requested"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.10"
  as_of: 2024-06-18
  probe: |
    from datasets import Dataset
    Dataset.from_dict({"n": [1, 2]}).with_format("numpy")[:]
  fails: [[datasets==2.20.0, numpy==2.0.0]]
  passes: [[datasets==2.21.0, numpy==2.0.0, as_of==2024-08-16], [datasets==2.20.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "5c3dab9d1d258118"}
