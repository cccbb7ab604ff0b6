title: NetworkX imports fractions.gcd, which Python 3.9 removed
when: {networkx: "<2.4", python: ">=3.9"}
breaks: import
symptom: "ImportError: cannot import name 'gcd' from 'fractions'"
date: 2020-10-05
references: [https://github.com/networkx/networkx/issues/4335]
reproduce:
  python: "3.9"
  as_of: 2020-10-19
  probe: import networkx
  fails: [[networkx==2.3, python==3.9]]
  passes: [[networkx==2.3, python==3.8], [networkx==2.4, python==3.9]]
verified: {date: 2027-01-02, digest: "554ce21ec698b48b"}
