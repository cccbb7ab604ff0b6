title: sentence-transformers before 2.3 imports cached_download, which huggingface_hub 0.26 removed
when: {sentence-transformers: ">=2,<2.3", huggingface-hub: ">=0.26"}
breaks: import
symptom: "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
date: 2024-10-18
references: [https://github.com/huggingface/sentence-transformers/issues/3001]
reproduce:
  python: "3.10"
  as_of: 2024-10-20
  with: [torch==2.0.1, torchvision==0.15.2, numpy==1.26.4]
  probe: import sentence_transformers
  fails: [[sentence-transformers==2.2.2, huggingface-hub==0.26.0]]
  passes:
    - [sentence-transformers==1.2.1, huggingface-hub==0.26.0]
    - [sentence-transformers==2.3.0, huggingface-hub==0.26.0]
    - [sentence-transformers==2.2.2, huggingface-hub==0.25.2]
verified: {date: 2027-01-02, digest: "be8da5380642fc62"}
