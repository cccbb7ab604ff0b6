title: Starlette before 0.15 uses jinja2.contextfunction, which Jinja2 3.1 removed
when: {starlette: "<0.15", jinja2: ">=3.1"}
breaks: feature
uses: [starlette.templating, fastapi.templating]
symptom: "AttributeError: module 'jinja2' has no attribute 'contextfunction'"
date: 2022-03-24
references: [https://github.com/pallets/jinja/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2022-03-26
  probe: |
    from starlette.templating import Jinja2Templates
    Jinja2Templates(".")
  fails: [[starlette==0.14.2, jinja2==3.1.0]]
  passes: [[starlette==0.15.0, jinja2==3.1.0], [starlette==0.14.2, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "e5f6a2caab4b5d80"}
