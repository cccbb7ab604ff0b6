title: pydantic before 1.10.16 evaluates forward references in a way that Python 3.12.4 broke
when: {pydantic: "<1.10.16", python: ">=3.12.4"}
breaks: feature
uses:
  - "pydantic .update_forward_refs"
  - "pydantic __future__.annotations"
  - fastapi
  - spacy
  - langchain
  - langchain_core
  - langchain_community
  - langsmith
symptom: "TypeError: ForwardRef._evaluate() missing 1 required keyword-only argument: 'recursive_guard'"
date: 2024-06-06
references: [https://github.com/pydantic/pydantic/issues/9637]
reproduce:
  python: "3.13"
  as_of: 2024-10-10
  probe: |
    from pydantic import BaseModel
    class Node(BaseModel):
        parent: "Node" = None
    Node.update_forward_refs()
  fails: [[pydantic==1.10.15], [pydantic==1.10.2]]
  passes: [[pydantic==1.10.16], [pydantic==1.10.15, python==3.12.1]]
verified: {date: 2027-01-02, digest: "d05b7fec148ebff7"}
