title: The hf command imports Click, which Typer 0.26 no longer brings along
when: {huggingface-hub: ">=1.0.0,<1.16.4", typer: ">=0.26", click: "absent"}
breaks: feature
uses: ["huggingface_hub.cli", "~hf download", "~hf upload", "~hf auth"]
symptom: "ModuleNotFoundError: No module named 'click'"
date: 2026-05-26
references: [https://github.com/huggingface/huggingface_hub/pull/4270]
reproduce:
  python: "3.12"
  as_of: 2026-05-26
  probe: import huggingface_hub.cli.hf
  fails:
    - [huggingface-hub==1.15.0, typer==0.26.0]
    - [huggingface-hub==1.0.0, typer==0.26.0]
    - [huggingface-hub==1.16.1, typer==0.26.0]
  passes:
    - [huggingface-hub==0.36.2, typer==0.26.0]
    - [huggingface-hub==1.16.4]
    - [huggingface-hub==1.15.0, typer==0.25.1]
verified: {date: 2027-01-02, digest: "241f58ac95f649b0"}
