title: aiodns from 3.4 and before 3.6.1 uses result types that pycares 5 removed, which also stops aiohttp from importing
when: {aiodns: ">=3.4,<3.6.1", pycares: ">=5"}
breaks: import
symptom: "AttributeError: module 'pycares' has no attribute 'ares_query_a_result'"
date: 2025-12-10
references: [https://github.com/aio-libs/aiohttp/issues/11829]
reproduce:
  python: "3.12"
  as_of: 2025-12-12
  probe: import aiodns
  fails: [[aiodns==3.5.0, pycares==5.0.0], [aiodns==3.6.0, pycares==5.0.0], [aiodns==3.4.0, pycares==5.0.0]]
  passes: [[aiodns==3.6.1], [aiodns==3.3.0, pycares==5.0.0], [aiodns==3.5.0, pycares==4.11.0]]
verified: {date: 2027-01-02, digest: "f89feafb962312ab"}
