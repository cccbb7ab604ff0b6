title: Airflow calls pendulum.tz.timezone, which is a module in Pendulum 3
when: {apache-airflow: "<2.7.3", pendulum: ">=3"}
breaks: import
symptom: "TypeError: 'module' object is not callable"
date: 2023-12-16
references: [https://github.com/apache/airflow/issues/44933]
reproduce:
  python: "3.9"
  as_of: 2023-12-19
  probe: |
    import os
    os.environ["AIRFLOW_HOME"] = os.getcwd()
    import airflow.settings
  fails: [[apache-airflow==2.7.2, pendulum==3.0.0], [apache-airflow==2.5.3, pendulum==3.0.0]]
  passes: [[apache-airflow==2.7.2, pendulum==2.1.2], [apache-airflow==2.7.3]]
verified: {date: 2027-01-02, digest: "538a23dd3f3aaf57"}
