title: cadwyn from 3.0 and before 6.0.3 imports helpers of fastapi._compat that went from FastAPI 0.128 on
when: {cadwyn: ">=3,<6.0.3", fastapi: ">=0.128"}
breaks: import
symptom: "ImportError: cannot import name '...' from 'fastapi._compat'"
date: 2025-12-27
references: [https://github.com/zmievsa/cadwyn/issues/326]
reproduce:
  python: "3.12"
  as_of: 2026-02-09
  probe: import cadwyn
  fails:
    - [cadwyn==5.6.1, fastapi==0.128.4]
    - [cadwyn==6.0.2, fastapi==0.128.4, as_of==2026-02-15]
    - [cadwyn==3.0.0, fastapi==0.128.4]
    - [cadwyn==5.6.1, fastapi==0.128.0]
  passes: [[cadwyn==6.0.3, as_of==2026-02-17], [cadwyn==2.0.4], [cadwyn==5.6.1, fastapi==0.127.1]]
verified: {date: 2027-01-02, digest: "1b1ff52a2a3bf271"}
