title: PEFT 0.19 to 0.21 refuse to add a LoRA adapter while a torchao older than 0.16 is installed
when: {peft: ">=0.19,<0.22", torchao: "<0.16"}
breaks: main
uses:
  - "peft.get_peft_model"
  - "peft.PeftModel"
  - "peft.LoraConfig"
  - "peft.AutoPeftModelForCausalLM"
  - ".load_lora_weights"
symptom: "Found an incompatible version of torchao"
date: 2026-04-14
references: [https://github.com/oumi-ai/oumi/pull/2408, https://github.com/PrunaAI/pruna/pull/630]
advice: Uninstalling torchao also cures it, if nothing needs it.
reproduce:
  python: "3.11"
  as_of: 2026-04-16
  with: [torch==2.9.1, transformers==4.57.3]
  probe: |
    import peft, torch
    peft.get_peft_model(torch.nn.Sequential(torch.nn.Linear(2, 2)), peft.LoraConfig(target_modules=["0"]))
  fails: [[peft==0.19.0, torchao==0.15.0], [peft==0.21.3, torchao==0.15.0, as_of==2026-11-13]]
  passes:
    - [peft==0.18.1, torchao==0.15.0]
    - [peft==0.19.0, torchao==0.16.0]
    - [peft==0.22.0, torchao==0.15.0, as_of==2026-11-19]
verified: {date: 2027-01-02, digest: "f3a2042eea68bf58"}
