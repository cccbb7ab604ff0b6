title: diffusers before 0.29 imports cached_download, which huggingface_hub 0.26 removed
when: {diffusers: "<0.29", huggingface-hub: ">=0.26"}
breaks: import
symptom: "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
date: 2024-10-18
references: [https://github.com/huggingface/sentence-transformers/issues/3001]
reproduce:
  python: "3.11"
  as_of: 2024-10-20
  probe: import diffusers
  fails: [[diffusers==0.28.2, huggingface-hub==0.26.0]]
  passes: [[diffusers==0.29.0, huggingface-hub==0.26.0], [diffusers==0.28.2, huggingface-hub==0.25.2]]
verified: {date: 2027-01-02, digest: "4f44a449e16f1ba4"}
