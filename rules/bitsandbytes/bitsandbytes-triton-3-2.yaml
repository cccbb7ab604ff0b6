# triton 3.2, which torch 2.6 brings, removed the module. The releases run are 2.0.0 and 3.5.1.
title: bitsandbytes before 0.45.1 imports triton.ops, which triton 3.2 removed
when: {bitsandbytes: "<0.45.1", triton: ">=3.2"}
breaks: import
symptom: "No module named 'triton.ops'"
date: 2025-01-22
references: [https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1492]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4]
  probe: import bitsandbytes
  fails: [[bitsandbytes==0.45.0, triton==3.5.1, torch==2.9.1]]
  passes:
    - [bitsandbytes==0.45.1, triton==3.5.1, torch==2.9.1]
    - [bitsandbytes==0.45.0, triton==2.0.0, torch==2.0.1, python==3.10]
verified: {date: 2027-01-02, digest: "41866978ad9e8d6b"}
