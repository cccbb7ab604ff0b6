title: XGBoost before 1.6 imports pandas.Int64Index, and without it no longer recognises data frames
when: {xgboost: "<1.6", pandas: ">=2"}
breaks: main
uses: ["xgboost pandas"]
symptom: ["AttributeError: module 'pandas' has no attribute 'Int64Index'", "ImportError: cannot import name 'Int64Index' from 'pandas'"]
date: 2023-04-03
references: [https://github.com/dmlc/xgboost/issues/7593]
reproduce:
  python: "3.10"
  as_of: 2023-04-06
  with: [setuptools]
  probe: |
    import pandas, xgboost
    xgboost.DMatrix(pandas.DataFrame({"n": [1.0, 2.0]}))
  fails: [[xgboost==1.5.2, pandas==2.0.0]]
  passes: [[xgboost==1.6.0, pandas==2.0.0], [xgboost==1.5.2, pandas==1.5.3]]
verified: {date: 2027-01-02, digest: "810c94a3c5153c2e"}
