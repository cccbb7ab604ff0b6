title: The Trainer of transformers 4.52 to 4.57 passes keep_torch_compile, which came with accelerate 1.3
when: {transformers: ">=4.52,<5", accelerate: "<1.3"}
breaks: main
uses: ["transformers.Trainer", "transformers.Seq2SeqTrainer", "trl", "sentence_transformers.SentenceTransformerTrainer"]
symptom: "Accelerator.unwrap_model() got an unexpected keyword argument 'keep_torch_compile'"
date: 2025-05-20
references: [https://github.com/hiyouga/LlamaFactory/issues/8451]
fixes: [["accelerate>=1.3"], ["transformers<4.52"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1]
  probe: |
    import torch
    from transformers import Trainer, TrainingArguments
    class Model(torch.nn.Linear):
        def forward(self, x, labels=None):
            return {"loss": super().forward(x).sum()}
    options = TrainingArguments("out", max_steps=1, report_to=[], save_strategy="no", use_cpu=True)
    Trainer(Model(1, 1), options, train_dataset=[{"x": [1.0]}]).train()
  fails: [[transformers==4.52.1, accelerate==1.2.1], [transformers==4.57.3, accelerate==1.2.1]]
  passes:
    - [transformers==4.51.3, accelerate==1.2.1]
    - [transformers==4.57.3, accelerate==1.3.0]
    - [transformers==5.0.0, accelerate==1.3.0, as_of==2026-01-28]
verified: {date: 2027-01-02, digest: "a0aa63c444a527e3"}
