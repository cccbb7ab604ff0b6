title: hyppo 0.2.1 and 0.2.2 import a private function that SciPy 1.8 moved
when: {hyppo: ">=0.2.1,<=0.2.2", scipy: ">=1.8.0"}
breaks: import
symptom: "ImportError: cannot import name '_contains_nan' from 'scipy.stats.stats'"
date: 2022-02-05
references: [https://github.com/neurodata/hyppo/issues/303]
reproduce:
  python: "3.8"
  as_of: 2022-02-07
  probe: import hyppo
  fails:
    - [hyppo==0.2.1, scipy==1.8.0]
    - [hyppo==0.2.2, scipy==1.8.0]
    - [hyppo==0.2.2, scipy==1.10.1, as_of==2023-02-19]
  passes:
    - [hyppo==0.2.0, scipy==1.8.0]
    - [hyppo==0.3.1, scipy==1.8.0, as_of==2022-02-10]
    - [hyppo==0.2.2, scipy==1.7.3]
verified: {date: 2027-01-02, digest: "383ff92db7db2b16"}
