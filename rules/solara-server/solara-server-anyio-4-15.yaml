title: solara-server before 1.62 uses anyio.from_thread without importing it, which anyio 4.15 no longer allows
when: {solara-server: "<1.62", anyio: "==4.15.0"}
breaks: main
uses: [solara]
symptom: "AttributeError: module 'anyio' has no attribute 'from_thread'"
date: 2026-09-02
references: [https://github.com/widgetti/solara/issues/1197]
reproduce:
  python: "3.12"
  as_of: 2026-09-04
  with: [solara-ui]
  probe: import solara.server.starlette
  fails: [["solara-server[starlette]==1.61.0", anyio==4.15.0]]
  passes:
    - ["solara-server[starlette]==1.62.0", anyio==4.15.0, as_of==2026-09-19]
    - ["solara-server[starlette]==1.61.0", anyio==4.15.1, as_of==2026-09-07]
    - ["solara-server[starlette]==1.61.0", anyio==4.14.2]
verified: {date: 2027-01-02, digest: "331fd74fa38b82da"}
