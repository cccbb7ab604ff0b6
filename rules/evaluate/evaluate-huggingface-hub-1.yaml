title: evaluate before 0.4.6 reads its token from HfFolder, which huggingface_hub 1.0 removed
when: {evaluate: "<0.4.6", huggingface-hub: ">=1"}
breaks: main
uses: ["evaluate.load", "evaluate.combine", "evaluate.evaluator", "evaluate.utils.file_utils"]
symptom:
  - "has no attribute 'HfFolder'"
  - "has no attribute HfFolder"
  - "cannot import name 'HfFolder'"
date: 2025-10-27
references: [https://github.com/huggingface/evaluate/pull/701]
reproduce:
  python: "3.11"
  as_of: 2025-10-29
  probe: |
    import os
    os.environ["HF_TOKEN"] = "none"
    from evaluate.utils.file_utils import get_authentication_headers_for_url
    get_authentication_headers_for_url("https://huggingface.co/spaces/evaluate-metric/accuracy", True)
  fails: [[evaluate==0.4.5, huggingface-hub==1.0.0]]
  passes: [[evaluate==0.4.6, huggingface-hub==1.0.0], [evaluate==0.4.5, huggingface-hub==0.36.2, as_of==2026-02-08]]
verified: {date: 2027-01-02, digest: "abda913f168e959d"}
