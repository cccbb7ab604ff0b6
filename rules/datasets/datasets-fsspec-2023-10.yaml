title: datasets before 2.14.5 takes the local disk for a remote one from fsspec 2023.10 on
when: {datasets: "<2.14.5", fsspec: ">=2023.10"}
breaks: main
uses: ["datasets.load_dataset"]
symptom: "NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported"
date: 2023-10-21
references: [https://github.com/huggingface/datasets/issues/6352]
reproduce:
  python: "3.10"
  as_of: 2023-10-23
  probe: |
    import os
    os.environ.update(HF_HOME="hf", HF_DATASETS_OFFLINE="1")
    from datasets import load_dataset
    os.mkdir("rows")
    open("rows/train.csv", "w").write("n\n1\n")
    load_dataset("csv", data_files="rows/train.csv")
  fails: [[datasets==2.14.4, fsspec==2023.10.0]]
  passes: [[datasets==2.14.5], [datasets==2.14.4, fsspec==2023.9.2]]
verified: {date: 2027-01-02, digest: "a61ec2f6050c2f20"}
