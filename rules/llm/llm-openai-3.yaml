title: llm before 0.32.1 imports httpx without requiring it, and openai 3 no longer brings it
when: {llm: "<0.32.1", openai: ">=3", httpx: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'httpx'"
date: 2026-08-12
references: [https://github.com/simonw/llm/issues/1630]
reproduce:
  python: "3.13"
  as_of: 2026-08-21
  probe: import llm
  fails:
    - [llm==0.13, openai==3.0.0]
    - [llm==0.32, openai==3.0.0]
    - [llm==0.32, openai==3.77.0, as_of==2026-12-30]
  passes:
    - [llm==0.32.1]
    - [llm==0.32, openai==2.54.0]
    - [llm==0.32, openai==3.0.0, httpx==0.28.1]
verified: {date: 2027-01-02, digest: "7eafd3f40a588bc6"}
