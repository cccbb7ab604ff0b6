title: Strawberry from 0.240.2 and before 0.318.1 imports ExecutionContext, which GraphQL-core 3.3 no longer has
when: {strawberry-graphql: ">=0.240.2,<0.318.1", graphql-core: ">=3.3"}
breaks: import
symptom: "ImportError: cannot import name 'ExecutionContext' from 'graphql.execution'"
date: 2026-09-27
references: [https://github.com/graphql-python/graphql-core/releases]
reproduce:
  python: "3.12"
  as_of: 2026-09-29
  probe: import strawberry
  fails:
    - [strawberry-graphql==0.258.0, graphql-core==3.3.0]
    - [strawberry-graphql==0.318.0, graphql-core==3.3.0]
    - [strawberry-graphql==0.240.2, graphql-core==3.3.0]
  passes:
    - [strawberry-graphql==0.318.1, graphql-core==3.3.0]
    - [strawberry-graphql==0.239.2, graphql-core==3.3.0]
    - [strawberry-graphql==0.258.0, graphql-core==3.2.15, as_of==2026-12-31]
verified: {date: 2027-01-02, digest: "73d924936c5a61a0"}
