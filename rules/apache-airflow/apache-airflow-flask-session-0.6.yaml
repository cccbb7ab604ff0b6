title: Airflow 2 builds its session store without the arguments that Flask-Session 0.6 requires
when: {apache-airflow: "<2.8.2", flask-session: ">=0.6"}
breaks: main
uses: ["airflow"]
symptom: ["__init__() missing 6 required positional arguments", "No module named 'flask_session.sessions'"]
date: 2024-01-19
references: [https://github.com/apache/airflow/issues/36883]
reproduce:
  python: "3.10"
  as_of: 2024-01-22
  probe: |
    import os
    os.environ["AIRFLOW_HOME"] = os.getcwd()
    from airflow.utils import db
    db.initdb(load_connections=False)
  fails:
    - [apache-airflow==2.8.1, flask-session==0.6.0]
    - [apache-airflow==2.8.1, flask-session==0.8.0, as_of==2024-03-28]
  passes: [[apache-airflow==2.8.1, flask-session==0.5.0], [apache-airflow==2.8.2, as_of==2024-02-28]]
verified: {date: 2027-01-02, digest: "79141a30bfe53940"}
