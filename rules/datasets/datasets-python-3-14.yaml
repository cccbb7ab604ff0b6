title: datasets before 4.4 overrides a pickler method whose signature Python 3.14 changed
when: {datasets: ">=2.16.0,<4.4", python: ">=3.14"}
breaks: main
uses: ["datasets"]
symptom: "_batch_setitems() takes 2 positional arguments but 3 were given"
date: 2025-10-07
references: [https://github.com/huggingface/datasets/issues/7839]
reproduce:
  python: "3.14"
  as_of: 2025-10-25
  probe: |
    from datasets import Dataset
    Dataset.from_dict({"n": [1, 2]})
  fails:
    - [datasets==4.3.0]
    - [datasets==2.16.0]
  passes:
    - [datasets==4.4.0, as_of==2025-11-06]
    - [datasets==4.3.0, python==3.13]
    - [datasets==2.15.0]
verified: {date: 2027-01-02, digest: "00a3f1b9ea66785e"}
