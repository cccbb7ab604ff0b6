title: With pydantic 2, fastapi-utils from 0.6 imports typing-inspect, which it does not require
when: {fastapi-utils: ">=0.6", pydantic: ">=2", typing-inspect: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'typing_inspect'"
date: 2024-05-09
references: [https://github.com/fastapiutils/fastapi-utils/issues/318]
fixes: [["typing-inspect"]]
reproduce:
  python: "3.11"
  as_of: 2024-12-01
  probe: import fastapi_utils
  fails: [[fastapi-utils==0.6.0, pydantic==2.7.4], [fastapi-utils==0.8.0, pydantic==2.7.4]]
  passes:
    - [fastapi-utils==0.8.0, pydantic==2.7.4, typing-inspect==0.9.0]
    - [fastapi-utils==0.8.0, pydantic==1.10.19]
    - [fastapi-utils==0.2.1]
verified: {date: 2027-01-02, digest: "9d1d894b6c721ab5"}
