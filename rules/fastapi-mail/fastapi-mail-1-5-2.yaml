title: FastAPI-Mail 1.5.2 uses SecretStr without importing it
when: {fastapi-mail: "==1.5.2"}
breaks: import
symptom: "NameError: name 'SecretStr' is not defined"
date: 2025-10-16
references: [https://github.com/sabuhish/fastapi-mail/commit/b0b9b96910da]
reproduce:
  python: "3.12"
  as_of: 2025-10-18
  probe: import fastapi_mail
  fails: [[fastapi-mail==1.5.2]]
  passes: [[fastapi-mail==1.5.3], [fastapi-mail==1.5.1]]
verified: {date: 2027-01-02, digest: "12aa019da2b15957"}
