title: Optuna never commits the schema version of a new study database under SQLAlchemy 2
when: {optuna: "<3.1", sqlalchemy: ">=2"}
breaks: feature
uses: ["optuna storage=", "optuna.storages.RDBStorage"]
symptom: "assert version is not None"
date: 2023-01-26
references: [https://github.com/optuna/optuna/issues/4375]
reproduce:
  python: "3.10"
  as_of: 2023-01-29
  probe: |
    import optuna
    optuna.create_study(storage="sqlite:///study.db")
  fails:
    - [optuna==3.0.5, sqlalchemy==2.0.0]
    - [optuna==2.10.0, sqlalchemy==2.0.0]
    - [optuna==3.0.6, sqlalchemy==2.0.0, as_of==2023-03-09]
  passes: [[optuna==3.1.0, sqlalchemy==2.0.0], [optuna==3.0.5, sqlalchemy==1.4.54, as_of==2024-09-05]]
verified: {date: 2027-01-02, digest: "0af00dd10baae62a"}
