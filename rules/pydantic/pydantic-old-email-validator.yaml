title: pydantic from 2.6 on refuses e-mail fields with email-validator before 2.0
when: {pydantic: ">=2.6", email-validator: "<2"}
breaks: feature
uses: [pydantic.EmailStr, pydantic.NameEmail, pydantic.networks.EmailStr]
symptom: "ImportError: email-validator version >= 2.0 required, run pip install -U email-validator"
date: 2024-01-29
references: [https://github.com/pydantic/pydantic/pull/6033]
reproduce:
  python: "3.11"
  as_of: 2024-09-19
  probe: |
    from pydantic import EmailStr, TypeAdapter
    TypeAdapter(EmailStr)
  fails: [[pydantic==2.9.2, email-validator==1.3.1], [pydantic==2.6.0, email-validator==1.3.1]]
  passes: [[pydantic==2.5.3, email-validator==1.3.1], [pydantic==2.9.2, email-validator==2.0.0]]
verified: {date: 2027-01-02, digest: "9f20e81371ad4fc6"}
