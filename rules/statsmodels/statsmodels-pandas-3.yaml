title: statsmodels calls deprecate_kwarg with the signature that pandas 3 changed
when: {statsmodels: "<0.14.6", pandas: ">=3"}
breaks: main
uses:
  - statsmodels.api
  - statsmodels.formula.api
  - statsmodels.tsa
  - statsmodels.graphics.tsaplots
  - statsmodels.stats.diagnostic
symptom: "TypeError: deprecate_kwarg() missing 1 required positional argument: 'new_arg_name'"
date: 2026-01-21
references: [https://github.com/statsmodels/statsmodels/issues/9614]
reproduce:
  python: "3.11"
  as_of: 2026-02-04
  probe: import statsmodels.api
  fails: [[statsmodels==0.14.5, pandas==3.0.0]]
  passes: [[statsmodels==0.14.5, pandas==2.3.3], [statsmodels==0.14.6, pandas==3.0.0]]
verified: {date: 2027-01-02, digest: "b94cbc4acfa46245"}
