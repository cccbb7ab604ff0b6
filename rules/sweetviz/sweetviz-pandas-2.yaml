title: Sweetviz calls iteritems, which pandas 2 removed
when: {sweetviz: "<2.2.1", pandas: ">=2"}
breaks: main
uses: [sweetviz.analyze, sweetviz.compare, sweetviz.compare_intra]
symptom: "AttributeError: '...' object has no attribute 'iteritems'"
date: 2023-04-03
references: [https://github.com/fbdesignpro/sweetviz/issues/153]
reproduce:
  python: "3.11"
  as_of: 2023-04-17
  with: [setuptools<80]
  probe: |
    import pandas, sweetviz
    sweetviz.analyze(pandas.DataFrame({"letter": list("abab")}), pairwise_analysis="off")
  fails: [[sweetviz==2.1.4, pandas==2.0.0]]
  passes: [[sweetviz==2.1.4, pandas==1.5.3], [sweetviz==2.2.1, pandas==2.0.0, as_of==2023-08-29]]
verified: {date: 2027-01-02, digest: "10cf97a7aa0ffed4"}
