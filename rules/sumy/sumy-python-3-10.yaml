title: sumy before 0.10 imports Sequence from collections, which Python 3.10 removed
when: {sumy: "<0.10", python: ">=3.10"}
breaks: main
uses: ["sumy"]
symptom: "cannot import name 'Sequence' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2022-05-01
  probe: import sumy.summarizers.lsa, sumy.models
  fails: [[sumy==0.9.0]]
  passes: [[sumy==0.10.0], [sumy==0.9.0, python==3.9]]
verified: {date: 2027-01-02, digest: "c670ebbf717c9860"}
