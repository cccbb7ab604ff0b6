title: dataframely imports a private type alias that Polars removed
when: {dataframely: ">=1.7.0,<2.3.1", polars: ">=1.36"}
breaks: import
symptom: "ImportError: cannot import name 'PartitioningScheme' from 'polars._typing'"
date: 2025-12-10
references: [https://github.com/Quantco/dataframely/issues/235]
reproduce:
  python: "3.12"
  as_of: 2025-12-13
  with: [sqlalchemy, pyarrow]
  probe: import dataframely
  fails:
    - [dataframely==2.1.0, polars==1.36.1]
    - [dataframely==1.7.0, polars==1.36.1]
    - [dataframely==2.3.0, polars==1.36.1]
  passes:
    - [dataframely==1.6.0, polars==1.36.1]
    - [dataframely==2.3.1, polars==1.36.1]
    - [dataframely==2.1.0, polars==1.35.2]
verified: {date: 2027-01-02, digest: "5535f65dbec7cc66"}
