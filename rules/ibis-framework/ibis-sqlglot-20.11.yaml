title: Ibis 7 uses the NULL, TRUE and FALSE constants that sqlglot removed
when: {ibis-framework: "==7.2.0", sqlglot: ">=20.11"}
breaks: main
uses: ["ibis"]
symptom: "AttributeError: module 'sqlglot.expressions' has no attribute 'NULL'"
date: 2024-01-29
references: [https://github.com/ibis-project/ibis/issues/8159]
reproduce:
  python: "3.11"
  as_of: 2024-02-01
  probe: |
    import ibis
    ibis.sqlite.connect()
  fails: [["ibis-framework[sqlite]==7.2.0", sqlglot==20.11.0]]
  passes:
    - ["ibis-framework[sqlite]==7.2.0", sqlglot==20.10.0]
    - ["ibis-framework[sqlite]==7.1.0"]
    - ["ibis-framework[sqlite]==8.0.0", sqlglot==20.11.0, as_of==2024-02-06]
verified: {date: 2027-01-02, digest: "80905d5a2ef54614"}
