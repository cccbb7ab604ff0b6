title: The SentencePiece stubs that transformers ships to convert tokenizers predate protobuf 4
when: {transformers: "<4.31", protobuf: ">=4"}
breaks: feature
uses: ["transformers.AutoTokenizer", "transformers.pipeline", "transformers.LlamaTokenizerFast", "transformers.T5TokenizerFast"]
symptom: "TypeError: Descriptors cannot"
date: 2022-05-26
references: [https://github.com/huggingface/transformers/issues/22398]
advice: Only tokenizers that come as a SentencePiece model, without a tokenizer.json, are affected.
reproduce:
  python: "3.10"
  as_of: 2023-06-16
  with: [sentencepiece]
  probe: |
    import sentencepiece, transformers
    sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(["ab ba", "a b"]), model_prefix="s", vocab_size=6, minloglevel=2)
    transformers.T5TokenizerFast("s.model", extra_ids=0)
  fails: [[transformers==4.30.2, protobuf==4.21.1], [transformers==4.20.1, protobuf==4.21.1]]
  passes:
    - [transformers==4.31.0, protobuf==4.21.1, as_of==2023-07-18]
    - [transformers==4.30.2, protobuf==3.20.3]
verified: {date: 2027-01-02, digest: "15c9305d76c7a03a"}
