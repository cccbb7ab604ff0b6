title: gensim before 4.3.3 imports scipy.linalg.triu, which SciPy 1.13 removed
when: {gensim: "<4.3.3", scipy: ">=1.13"}
breaks: import
symptom: "ImportError: cannot import name 'triu' from 'scipy.linalg"
date: 2024-04-02
references: [https://github.com/piskvorky/gensim/issues/3525]
reproduce:
  python: "3.11"
  as_of: 2024-04-04
  probe: import gensim
  fails: [[gensim==4.3.2, scipy==1.13.0]]
  passes: [[gensim==4.3.3, scipy==1.13.0, as_of==2024-07-21], [gensim==4.3.2, scipy==1.12.0]]
verified: {date: 2027-01-02, digest: "77d38b2143da3339"}
