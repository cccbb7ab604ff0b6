title: transformers 5.0 to 5.21 rebuilds byte-level tokenizers saved as LlamaTokenizerFast, and drops their spaces
when: {transformers: ">=5,<5.22"}
breaks: feature
uses: ["transformers ~LlamaTokenizer", "transformers.LlamaTokenizerFast tokenizers.ByteLevelBPETokenizer"]
effect: wrong-result
symptom: "the spaces were lost"
date: 2026-01-26
references: [https://github.com/huggingface/transformers/issues/45488]
advice: Load such a tokenizer with PreTrainedTokenizerFast, which keeps tokenizer.json as it is.
reproduce:
  python: "3.12"
  as_of: 2026-10-31
  probe: |
    import json
    from tokenizers import ByteLevelBPETokenizer
    from transformers import AutoTokenizer
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator(["hello world"] * 20, vocab_size=300, special_tokens=["<unk>", "<s>", "</s>"])
    trained.save("tokenizer.json")
    json.dump({"tokenizer_class": "LlamaTokenizerFast"}, open("tokenizer_config.json", "w"))
    tokenizer = AutoTokenizer.from_pretrained(".")
    text = tokenizer.decode(tokenizer.encode("hello world", add_special_tokens=False))
    assert text == "hello world", "the spaces were lost"
  fails: [[transformers==5.21.1], [transformers==5.0.0]]
  passes: [[transformers==4.57.6], [transformers==5.22.0]]
verified: {date: 2027-01-02, digest: "39ad94ce78d9d3b8"}
