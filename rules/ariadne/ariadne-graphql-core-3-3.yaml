title: Ariadne from 0.27 and before 1.1.1 imports ExecutionContext, which GraphQL-core 3.3 no longer has
when: {ariadne: ">=0.27,<1.1.1", graphql-core: ">=3.3"}
breaks: import
symptom: "ImportError: cannot import name 'ExecutionContext' from 'graphql'"
date: 2026-09-27
references: [https://github.com/graphql-python/graphql-core/releases]
reproduce:
  python: "3.12"
  as_of: 2026-09-29
  probe: import ariadne
  fails: [[ariadne==1.1.0, graphql-core==3.3.0], [ariadne==0.27.0, graphql-core==3.3.0]]
  passes:
    - [ariadne==1.1.1, graphql-core==3.3.0, as_of==2026-10-09]
    - [ariadne==0.26.2]
    - [ariadne==1.1.0, graphql-core==3.2.15, as_of==2026-12-31]
verified: {date: 2027-01-02, digest: "74484975f3446262"}
