title: hdbscan passes cachedir to joblib's Memory, which joblib 1.2 removed
when: {hdbscan: "<0.8.29", joblib: ">=1.2"}
breaks: import
symptom: "__init__() got an unexpected keyword argument 'cachedir'"
date: 2022-09-16
references: [https://github.com/scikit-learn-contrib/hdbscan/issues/562]
reproduce:
  python: "3.9"
  as_of: 2022-09-19
  probe: import hdbscan
  fails: [[hdbscan==0.8.28, joblib==1.2.0]]
  passes:
    - [hdbscan==0.8.28, joblib==1.1.1, as_of==2022-10-10]
    - [hdbscan==0.8.29, joblib==1.2.0, as_of==2022-11-02]
verified: {date: 2027-01-02, digest: "d939ba4f3c6f075d"}
