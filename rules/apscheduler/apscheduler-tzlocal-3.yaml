title: APScheduler before 3.7 takes only pytz time zones, and tzlocal 3.0 and 5 return another kind
when: {apscheduler: "<3.7", tzlocal: ["==3.0", ">=5"]}
breaks: main
uses: [apscheduler]
symptom: "TypeError: Only timezones from the pytz library are supported"
date: 2021-08-13
references: [https://github.com/agronholm/apscheduler/issues/536]
reproduce:
  python: "3.9"
  as_of: 2021-08-20
  with: [setuptools<80]
  probe: |
    from apscheduler.schedulers.background import BackgroundScheduler
    BackgroundScheduler().add_job(print, "interval", seconds=5)
  fails:
    - [apscheduler==3.6.3, tzlocal==3.0]
    - [apscheduler==3.6.3, tzlocal==5.0.1, as_of==2023-06-01]
    - [apscheduler==3.6.3, tzlocal==5.3.1, as_of==2025-06-01]
  passes:
    - [apscheduler==3.7.0]
    - [apscheduler==3.6.3, tzlocal==2.1]
    - [apscheduler==3.6.3, tzlocal==4.3.1, as_of==2023-07-01]
verified: {date: 2027-01-02, digest: "63868646a4e7a69f"}
