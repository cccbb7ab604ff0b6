title: empyrical imports pytz without declaring it, and pandas 3 no longer brings it in
when: {empyrical-reloaded: "<0.7", pandas: ">=3", pytz: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pytz'"
date: 2026-01-21
references: [https://pandas.pydata.org/docs/dev/whatsnew/v3.0.0.html#pytz-now-an-optional-dependency]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: import empyrical
  fails: [[empyrical-reloaded==0.5.12, pandas==3.0.0]]
  passes: [[empyrical-reloaded==0.5.12, pandas==2.3.3], [empyrical-reloaded==0.7.0, pandas==3.0.0, as_of==2026-10-20]]
verified: {date: 2027-01-02, digest: "e96260f67c9234c8"}
