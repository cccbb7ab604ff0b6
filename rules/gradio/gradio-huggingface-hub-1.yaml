title: Gradio before 5.7.1 imports HfFolder, which huggingface_hub 1.0 removed
when: {gradio: ">=4.9,<5.7.1", huggingface-hub: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'HfFolder' from 'huggingface_hub'"
date: 2025-10-27
references: [https://github.com/oobabooga/textgen/issues/7289, https://github.com/Zeyi-Lin/HivisionIDPhotos/issues/281]
reproduce:
  python: "3.10"
  as_of: 2025-10-29
  with: [requests]
  probe: |
    import os
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio as gr
  fails: [[gradio==5.7.0, huggingface-hub==1.0.0], [gradio==4.9.0, huggingface-hub==1.0.0]]
  passes:
    - [gradio==4.8.0, huggingface-hub==1.0.0]
    - [gradio==5.7.1, huggingface-hub==1.0.0]
    - [gradio==5.7.0, huggingface-hub==0.36.2, as_of==2026-02-08]
verified: {date: 2027-01-02, digest: "e5b85f9eb41e8725"}
