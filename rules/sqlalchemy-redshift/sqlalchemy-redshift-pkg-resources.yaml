title: sqlalchemy-redshift before 1.0 imports pkg_resources, which setuptools 82 removed
when: {sqlalchemy-redshift: "<1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import sqlalchemy_redshift
  fails: [[sqlalchemy-redshift==0.8.14, setuptools==82.0.0], [sqlalchemy-redshift==0.8.14, no setuptools]]
  passes:
    - [sqlalchemy-redshift==1.0.0, setuptools==82.0.0, as_of==2026-04-30]
    - [sqlalchemy-redshift==0.8.14, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "772996db2016b6e3"}
