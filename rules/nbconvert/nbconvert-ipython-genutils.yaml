title: nbconvert imports ipython_genutils without requiring it, and its dependencies stopped bringing it
when: {nbconvert: "<6.4.3", ipython-genutils: "absent"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'ipython_genutils'"
date: 2022-03-10
references: [https://github.com/jupyter/nbconvert/issues/1725]
reproduce:
  python: "3.9"
  as_of: 2022-03-20
  probe: import nbconvert
  fails: [[nbconvert==6.4.2], [nbconvert==5.6.1]]
  passes: [[nbconvert==6.4.3], [nbconvert==6.4.2, ipython-genutils==0.2.0]]
verified: {date: 2027-01-02, digest: "aaac5ef5e3f2a3f4"}
