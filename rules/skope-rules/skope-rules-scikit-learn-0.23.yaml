title: skope-rules imports sklearn.externals.six, which scikit-learn 0.23 removed
when: {skope-rules: "*", scikit-learn: ">=0.23"}
breaks: import
symptom: "ImportError: cannot import name 'six' from 'sklearn.externals'"
date: 2020-05-12
references: [https://github.com/scikit-learn-contrib/skope-rules/issues/57]
reproduce:
  python: "3.8"
  as_of: 2020-05-26
  probe: import skrules
  fails: [[skope-rules==1.0.1, scikit-learn==0.23.0]]
  passes: [[skope-rules==1.0.1, scikit-learn==0.22.2.post1]]
verified: {date: 2027-01-02, digest: "c8dd5294f91d2ebc"}
