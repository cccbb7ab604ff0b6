title: datasets before 2.2.2 cannot hash functions with dill 0.3.5, so map never reuses its cache
when: {datasets: ">1.1.2,<2.2.2", dill: ">=0.3.5"}
breaks: feature
uses: ["datasets .map", "datasets .filter"]
effect: wrong-result
symptom:
  - "the second run did not reuse the cache"
  - "couldn't be hashed properly, a random hash was used instead"
date: 2022-05-19
references: [https://github.com/huggingface/datasets/issues/4379]
reproduce:
  python: "3.9"
  as_of: 2022-05-23
  probe: |
    from datasets import Dataset, load_from_disk
    Dataset.from_dict({"n": [1]}).save_to_disk("rows")
    def double(row):
        return {"n": row["n"] * 2}
    first, second = (load_from_disk("rows").map(double).cache_files for _ in range(2))
    assert first == second, "the second run did not reuse the cache"
  fails:
    - [datasets==2.2.1, dill==0.3.5.1]
    - [datasets==1.4.0, dill==0.3.5.1]
  passes:
    - [datasets==2.2.2]
    - [datasets==2.2.1, dill==0.3.4]
    - [datasets==1.1.2, dill==0.3.5.1]
verified: {date: 2027-01-02, digest: "63ecc5bbe71337b4"}
