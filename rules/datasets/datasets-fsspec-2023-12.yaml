title: datasets looks for data files with glob patterns that fsspec 2023.12 rejects
when: {datasets: "<2.14.5", fsspec: ">=2023.12"}
breaks: main
uses: [datasets.load_dataset, datasets.load_dataset_builder]
symptom: "ValueError: Invalid pattern: '**' can only be an entire path component"
date: 2023-12-03
references: [https://github.com/huggingface/datasets/issues/6737, https://github.com/huggingface/datasets/pull/6687]
advice: fsspec has to go below 2023.10 if it is the one that moves.
reproduce:
  python: "3.10"
  as_of: 2023-12-06
  probe: |
    import os
    os.environ.update(HF_HOME=os.getcwd(), HF_DATASETS_OFFLINE="1")
    import datasets
    os.mkdir("rows")
    open("rows/train.csv", "w").write("n\n1\n")
    datasets.load_dataset_builder("./rows")
  fails: [[datasets==2.14.4, fsspec==2023.12.0], [datasets==2.7.0, fsspec==2023.12.0]]
  passes: [[datasets==2.14.4, fsspec==2023.10.0], [datasets==2.14.5]]
verified: {date: 2027-01-02, digest: "a0ba76c727fcf132"}
