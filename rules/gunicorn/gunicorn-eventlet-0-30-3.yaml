title: The eventlet worker of Gunicorn before 21.0 imports ALREADY_HANDLED, which eventlet 0.30.3 removed
when: {gunicorn: "<21", eventlet: ">=0.30.3"}
breaks: feature
uses: [gunicorn.workers.geventlet, "~eventlet"]
symptom: "ImportError: cannot import name 'ALREADY_HANDLED' from 'eventlet.wsgi'"
date: 2021-05-05
references: [https://github.com/eventlet/eventlet/blob/master/NEWS, https://gunicorn.org/news/]
reproduce:
  python: "3.9"
  as_of: 2021-05-07
  with: [setuptools<80, dnspython<2]
  probe: import gunicorn.workers.geventlet
  fails: [[gunicorn==20.1.0, eventlet==0.30.3]]
  passes: [[gunicorn==21.0.0, eventlet==0.30.3, as_of==2023-07-19], [gunicorn==20.1.0, eventlet==0.30.2]]
verified: {date: 2027-01-02, digest: "a5b4db3fb963c909"}
