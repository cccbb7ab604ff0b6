title: azure-ai-ml before 1.23.1 imports a private name that marshmallow 3.24 removed
when: {azure-ai-ml: "<1.23.1", marshmallow: ">=3.24"}
breaks: main
uses: [azure.ai.ml]
symptom: "ImportError: cannot import name '_T' from 'marshmallow.fields'"
date: 2025-01-06
references: [https://marshmallow.readthedocs.io/en/latest/changelog.html]
reproduce:
  python: "3.11"
  as_of: 2025-01-08
  probe: import azure.ai.ml
  fails: [[azure-ai-ml==1.23.0, marshmallow==3.24.0]]
  passes: [[azure-ai-ml==1.23.1, marshmallow==3.24.0], [azure-ai-ml==1.23.0, marshmallow==3.23.3]]
verified: {date: 2027-01-02, digest: "ae2f6c9eaf6c7c27"}
