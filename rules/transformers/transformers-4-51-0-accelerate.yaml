title: transformers 4.51.0 cannot load a model unless accelerate is installed
when: {transformers: "==4.51.0", accelerate: absent}
breaks: main
uses: ["transformers .from_pretrained", "transformers.pipeline", "sentence_transformers"]
symptom: "NameError: name 'init_empty_weights' is not defined"
date: 2025-04-05
references: [https://github.com/huggingface/transformers/issues/37361]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1]
  probe: |
    from transformers import BertConfig, BertModel
    model = BertModel(BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4))
    model.save_pretrained("model")
    BertModel.from_pretrained("model")
  fails: [[transformers==4.51.0]]
  passes: [[transformers==4.51.1], [transformers==4.50.3], [transformers==4.51.0, accelerate==1.6.0]]
verified: {date: 2027-01-02, digest: "6db294638900a75a"}
