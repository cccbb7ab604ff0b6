title: sphinxcontrib-napoleon from 0.7 on imports Callable from collections, where Python 3.10 no longer has it
when: {sphinxcontrib-napoleon: ">=0.7", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Callable' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import sphinxcontrib.napoleon
  fails: [[sphinxcontrib-napoleon==0.7]]
  passes: [[sphinxcontrib-napoleon==0.6.1], [sphinxcontrib-napoleon==0.7, python==3.9]]
verified: {date: 2027-01-02, digest: "ecfddff865280fc4"}
