title: Pydantic AI before 1.32 imports opentelemetry._events, which opentelemetry-api 1.44 removed
when: {pydantic-ai-slim: ">=0.0.31,<1.32", opentelemetry-api: ">=1.44"}
breaks: import
symptom: "No module named 'opentelemetry._events'"
date: 2026-07-16
references: [https://github.com/mlflow/mlflow/pull/24696]
reproduce:
  python: "3.11"
  as_of: 2025-12-20
  probe: import pydantic_ai
  fails: [[pydantic-ai-slim==1.31.0, opentelemetry-api==1.44.0], [pydantic-ai-slim==0.0.31, opentelemetry-api==1.44.0]]
  passes:
    - [pydantic-ai-slim==0.0.30, opentelemetry-api==1.44.0]
    - [pydantic-ai-slim==1.32.0, opentelemetry-api==1.44.0]
    - [pydantic-ai-slim==1.31.0, opentelemetry-api==1.43.0]
verified: {date: 2027-01-02, digest: "61c895a3c0242878"}
