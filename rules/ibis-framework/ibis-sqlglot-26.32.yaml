title: sqlglot 26.32.0 deadlocks on loading its Athena dialect, which every SQL backend of Ibis does
when: {ibis-framework: "<10.7.0", sqlglot: "==26.32.0"}
breaks: main
uses: ["ibis"]
effect: hang
symptom: "Timed out"
date: 2025-06-30
references: [https://github.com/ibis-project/ibis/issues/11411]
reproduce:
  python: "3.11"
  as_of: 2025-07-03
  with: [packaging]
  timeout: 30
  probe: |
    import ibis
    ibis.sqlite.connect()
  fails:
    - ["ibis-framework[sqlite]==10.6.0", sqlglot==26.32.0]
    - ["ibis-framework[sqlite]==10.5.0", sqlglot==26.32.0]
  passes:
    - ["ibis-framework[sqlite]==10.7.0", as_of==2025-07-27]
    - ["ibis-framework[sqlite]==10.6.0", sqlglot==26.31.2, as_of==2025-07-16]
    - ["ibis-framework[sqlite]==10.6.0", sqlglot==26.33.0]
verified: {date: 2027-01-02, digest: "f1926eb9ef568fea"}
