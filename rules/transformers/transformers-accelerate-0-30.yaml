title: The Trainer of transformers 4.45 and later calls optimizer.train, which accelerate 0.30 to 0.33 forwards blindly
when: {transformers: ">=4.45", accelerate: ">=0.30,<0.34"}
breaks: main
uses: ["transformers.Trainer", "transformers.Seq2SeqTrainer", "trl", "sentence_transformers.SentenceTransformerTrainer"]
symptom: "'AdamW' object has no attribute 'train'"
date: 2024-09-25
references: [https://github.com/huggingface/transformers/issues/33620]
fixes: [["accelerate>=0.34"], ["transformers<4.45"]]
reproduce:
  python: "3.10"
  as_of: 2024-09-28
  with: [torch==2.0.1, numpy==1.26.4]
  probe: |
    import torch
    from transformers import Trainer, TrainingArguments
    class Model(torch.nn.Linear):
        def forward(self, x, labels=None):
            return {"loss": super().forward(x).sum()}
    options = TrainingArguments("out", max_steps=1, report_to=[], save_strategy="no", use_cpu=True)
    Trainer(Model(1, 1), options, train_dataset=[{"x": [1.0]}]).train()
  fails: [[transformers==4.45.0, accelerate==0.33.0], [transformers==4.45.0, accelerate==0.30.0]]
  passes:
    - [transformers==4.44.2, accelerate==0.33.0]
    - [transformers==4.45.0, accelerate==0.34.0]
    - [transformers==4.45.0, accelerate==0.29.3]
verified: {date: 2027-01-02, digest: "bcfbc7dc0002e8fe"}
