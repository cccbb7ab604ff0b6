title: Ibis 10 uses sqlglot's Median expression, which the oldest releases that it allows lack
when: {ibis-framework: "==10.0.0", sqlglot: "<25.29"}
breaks: main
uses: ["ibis"]
symptom: "AttributeError: module 'sqlglot.expressions' has no attribute 'Median'"
date: 2025-02-06
references: [https://github.com/ibis-project/ibis/issues/10817]
reproduce:
  python: "3.11"
  as_of: 2025-02-09
  with: [packaging]
  probe: |
    import ibis
    ibis.sqlite.connect()
  fails: [["ibis-framework[sqlite]==10.0.0", sqlglot==25.28.0]]
  passes:
    - ["ibis-framework[sqlite]==10.0.0", sqlglot==25.29.0]
    - ["ibis-framework[sqlite]==9.5.0", sqlglot==25.20.2]
    - ["ibis-framework[sqlite]==10.1.0", sqlglot==25.28.0, as_of==2025-02-25]
verified: {date: 2027-01-02, digest: "62c8d1c3bcda8926"}
