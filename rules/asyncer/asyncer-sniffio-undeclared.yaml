title: asyncer before 0.0.11 imports sniffio without requiring it
when: {asyncer: "<0.0.11", sniffio: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'sniffio'"
date: 2025-11-28
references: [https://github.com/airbytehq/airbyte/pull/70277]
reproduce:
  python: "3.12"
  as_of: 2025-12-05
  probe: import asyncer
  fails: [[asyncer==0.0.10]]
  passes: [[asyncer==0.0.11], [asyncer==0.0.10, sniffio==1.3.1]]
verified: {date: 2027-01-02, digest: "7524bccac98fe887"}
