title: Celery before 5.2.1 declares pytz>dev, which pip 24.1 refuses
when: {celery: "<5.2.1"}
installer: {pip: ">=24.1"}
breaks: install
symptom: "has invalid metadata: Expected matching RIGHT_PARENTHESIS for LEFT_PARENTHESIS"
date: 2024-06-20
references: [https://github.com/pypa/pip/issues/12793]
reproduce:
  python: "3.9"
  as_of: 2024-07-01
  probe: import celery
  fails: [[celery==5.2.0, installer pip==24.1], [celery==4.4.7, installer pip==24.1]]
  passes: [[celery==5.2.1, installer pip==24.1], [celery==5.2.0, installer pip==24.0]]
verified: {date: 2027-01-02, digest: "0ee242e7065209b2"}
