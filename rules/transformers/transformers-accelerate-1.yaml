title: The Trainer of transformers 4.32 to 4.39 passes dispatch_batches, which accelerate 1.0 no longer takes
when: {transformers: ">=4.32,<4.40", accelerate: ">=1"}
breaks: feature
uses: ["transformers.Trainer", "transformers.Seq2SeqTrainer", "trl"]
symptom: "__init__() got an unexpected keyword argument 'dispatch_batches'"
date: 2024-10-07
references: [https://github.com/OpenGVLab/InternVL/issues/806]
reproduce:
  python: "3.10"
  as_of: 2024-10-09
  with: [torch==2.0.1, numpy==1.26.4]
  probe: |
    import torch
    from transformers import Trainer, TrainingArguments
    class Net(torch.nn.Linear):
        def forward(self, x):
            return {"loss": super().forward(x).sum()}
    arguments = TrainingArguments("out", max_steps=1, report_to=[])
    Trainer(Net(1, 1), arguments, train_dataset=[{"x": [1.0]}]).train()
  fails: [[transformers==4.39.3, accelerate==1.0.0]]
  passes:
    - [transformers==4.31.0, accelerate==1.0.0]
    - [transformers==4.40.0, accelerate==1.0.0]
    - [transformers==4.39.3, accelerate==0.34.2]
verified: {date: 2027-01-02, digest: "267a117096e12486"}
