title: MLflow before 3.9 imports a pool class that SQLAlchemy 2.1 removed, so database stores fail
when:
  mlflow-skinny | mlflow: "<3.9"
  sqlalchemy: ">=2.1"
breaks: feature
uses:
  - "mlflow ~sqlite:"
  - "mlflow ~postgresql"
  - "mlflow ~mysql"
  - "mlflow ~mssql"
  - "mlflow.store.db"
  - "mlflow.store.tracking.sqlalchemy_store"
  - "~--backend-store-uri"
symptom: "cannot import name 'FallbackAsyncAdaptedQueuePool' from 'sqlalchemy.pool'"
date: 2026-09-24
references: [https://github.com/mlflow/mlflow/pull/20203]
reproduce:
  python: "3.11"
  as_of: 2026-09-26
  with: [alembic, pandas]
  probe: import mlflow.store.db.utils
  fails: [[mlflow-skinny==3.8.1, sqlalchemy==2.1.0]]
  passes: [[mlflow-skinny==3.9.0, sqlalchemy==2.1.0], [mlflow-skinny==3.8.1, sqlalchemy==2.0.59, as_of==2026-12-06]]
verified: {date: 2027-01-02, digest: "b883ccfb14cb672e"}
