title: The preference trainers of TRL 0.12 override log without the start_time that transformers 4.47 passes
when: {trl: ">=0.12,<0.12.2", transformers: ">=4.47"}
breaks: feature
uses: ["trl.DPOTrainer", "trl.KTOTrainer", "trl.ORPOTrainer", "trl.CPOTrainer", "trl.BCOTrainer"]
symptom: "log() takes 2 positional arguments but 3 were given"
date: 2024-12-05
references: [https://github.com/huggingface/trl/pull/2381]
fixes: [["trl>=0.13"], ["transformers<4.47"]]
reproduce:
  python: "3.10"
  as_of: 2024-12-17
  with: [torch==2.0.1, numpy==1.26.4]
  probe: |
    import datasets, tokenizers, transformers, trl
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({"a": 0, "b": 1}, unk_token="a"))
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="a", bos_token="a", eos_token="b")
    config = transformers.GPT2Config(vocab_size=2, n_embd=4, n_layer=1, n_head=1)
    models = [transformers.GPT2LMHeadModel(config) for _ in range(2)]
    data = datasets.Dataset.from_list([{"prompt": "a", "chosen": "a", "rejected": "b"}])
    options = trl.DPOConfig("out", max_steps=1, logging_steps=1, report_to=[], save_strategy="no", use_cpu=True)
    name = "tokenizer" if trl.__version__ < "0.12" else "processing_class"
    trl.DPOTrainer(*models, args=options, train_dataset=data, **{name: tokenizer}).train()
  fails: [[trl==0.12.1, transformers==4.47.0]]
  passes:
    - [trl==0.13.0, transformers==4.47.0]
    - [trl==0.12.1, transformers==4.46.3]
    - [trl==0.11.4, transformers==4.45.2]
verified: {date: 2027-01-02, digest: "1ef9150ab4145261"}
