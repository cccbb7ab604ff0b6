title: arch calls deprecate_kwarg with the signature that pandas 3 changed
when: {arch: "<8", pandas: ">=3"}
breaks: import
symptom: "TypeError: deprecate_kwarg() missing 1 required positional argument: 'new_arg_name'"
date: 2026-01-21
references: [https://github.com/pydata/pandas-datareader/issues/1005, https://github.com/pandas-dev/pandas/pull/61468]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: import arch
  fails: [[arch==7.2.0, pandas==3.0.0]]
  passes: [[arch==7.2.0, pandas==2.3.3], [arch==8.0.0, pandas==3.0.0]]
verified: {date: 2027-01-02, digest: "e58c0074f8852573"}
