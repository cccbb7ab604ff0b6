title: The hf command passes suggest_commands, which Typer has only since 0.20
when: {huggingface-hub: ">=1.9.0,<1.14.0", typer: "<0.20"}
breaks: feature
uses: ["huggingface_hub.cli", "~hf download", "~hf upload", "~hf auth"]
symptom: "__init__() got an unexpected keyword argument 'suggest_commands'"
date: 2026-04-03
references: [https://github.com/ggml-org/llama.cpp/pull/21701]
reproduce:
  python: "3.12"
  as_of: 2026-04-12
  probe: import huggingface_hub.cli.hf
  fails:
    - [huggingface-hub==1.10.1, typer==0.19.2]
    - [huggingface-hub==1.9.0, typer==0.19.2]
    - [huggingface-hub==1.13.0, typer==0.19.2, as_of==2026-04-30]
  passes:
    - [huggingface-hub==1.8.0, typer==0.19.2]
    - [huggingface-hub==1.14.0, as_of==2026-05-06]
    - [huggingface-hub==1.10.1, typer==0.20.0]
verified: {date: 2027-01-02, digest: "130706bc3e830372"}
