title: FastAPI before 0.115.4 does not find python-multipart 0.0.14, whose old import name is missing
when: {fastapi: "<0.115.4", python-multipart: ">=0.0.14,<0.0.16"}
breaks: feature
uses: [fastapi.Form, fastapi.File, fastapi.UploadFile, fastapi.security.OAuth2PasswordRequestForm]
symptom: "Form data requires \"python-multipart\" to be installed"
date: 2024-10-24
references: [https://github.com/Kludex/python-multipart/issues/170]
reproduce:
  python: "3.12"
  as_of: 2024-10-26
  probe: |
    from fastapi import FastAPI, Form
    @FastAPI().post("/")
    def greet(name: str = Form()): ...
  fails: [[fastapi==0.115.3, python-multipart==0.0.14], [fastapi==0.115.3, python-multipart==0.0.15, as_of==2024-10-29]]
  passes:
    - [fastapi==0.115.4, python-multipart==0.0.14, as_of==2024-10-29]
    - [fastapi==0.115.3, python-multipart==0.0.16, as_of==2024-10-29]
    - [fastapi==0.115.3, python-multipart==0.0.12]
verified: {date: 2027-01-02, digest: "9d242af97e30a9c1"}
