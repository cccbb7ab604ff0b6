title: transformers 4.57.2 cannot load a tokenizer from a local folder that holds a model's configuration
when: {transformers: "==4.57.2"}
breaks: feature
uses: ["transformers.AutoTokenizer", "transformers.AutoProcessor", "transformers.pipeline"]
symptom: "AttributeError: 'dict' object has no attribute 'model_type'"
date: 2025-11-24
references: [https://github.com/huggingface/transformers/issues/42374]
reproduce:
  python: "3.12"
  as_of: 2025-11-27
  probe: |
    import tokenizers, transformers
    words = tokenizers.models.WordLevel({f"w{n}": n for n in range(110_000)}, "w0")
    inner = tokenizers.Tokenizer(words)
    inner.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=inner).save_pretrained("model")
    open("model/config.json", "w").write('{"model_type": "llama", "transformers_version": "4.50.0"}')
    transformers.AutoTokenizer.from_pretrained("model")
  fails: [[transformers==4.57.2]]
  passes: [[transformers==4.57.1], [transformers==4.57.3]]
verified: {date: 2027-01-02, digest: "dbac42688861d7b1"}
