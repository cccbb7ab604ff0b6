title: fastapi-jsonrpc before 4.0 imports fastapi.dependencies.utils.get_flat_dependant, which FastAPI 0.140.7 removed
when: {fastapi-jsonrpc: "<4", fastapi: ">=0.140.7"}
breaks: import
symptom: "ImportError: cannot import name 'get_flat_dependant' from 'fastapi.dependencies.utils'"
date: 2026-07-27
references: [https://github.com/smagafurov/fastapi-jsonrpc/issues/103]
reproduce:
  python: "3.12"
  as_of: 2026-07-29
  probe: import fastapi_jsonrpc
  fails: [[fastapi-jsonrpc==3.5.0, fastapi==0.140.7]]
  passes: [[fastapi-jsonrpc==4.0.0, fastapi==0.140.7, as_of==2026-09-04], [fastapi-jsonrpc==3.5.0, fastapi==0.140.6]]
verified: {date: 2027-01-02, digest: "9ae20e609adc6cb0"}
