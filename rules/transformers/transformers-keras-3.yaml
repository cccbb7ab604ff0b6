title: With TensorFlow and Keras 3 installed, transformers 4.38 to 4.57 demands tf-keras, even for PyTorch work
when:
  transformers: ">=4.38,<5"
  keras: ">=3"
  tensorflow | tensorflow-cpu: "*"
  tf-keras: absent
breaks: feature
uses:
  - "transformers.Trainer"
  - "transformers.Seq2SeqTrainer"
  - "transformers.TFAutoModel"
  - "transformers.TFAutoModelForSequenceClassification"
  - "transformers.TFBertModel"
  - "transformers.TFBertForSequenceClassification"
  - "transformers.modeling_tf_utils"
  - "transformers.activations_tf"
  - "transformers tensorflow"
  - "sentence_transformers"
  - "trl"
symptom: "Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers"
date: 2024-03-09
references:
  - https://github.com/huggingface/transformers/issues/36410
  - https://github.com/huggingface/sentence-transformers/issues/3049
advice: Where TensorFlow models are not needed, setting USE_TF=0 also cures it.
fixes: [["tf-keras"]]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  probe: |
    import importlib.util
    if importlib.util.find_spec("transformers.activations_tf"):  # the Trainer imports it when it finds TensorFlow
        import transformers.activations_tf
  fails:
    - [transformers==4.38.0, keras==3.4.1, tensorflow-cpu==2.16.2]
    - [transformers==4.57.6, keras==3.4.1, tensorflow-cpu==2.16.2, as_of==2026-01-20]
  passes:
    - [transformers==4.37.2, keras==3.4.1, tensorflow-cpu==2.16.2]
    - [transformers==4.38.0, keras==2.15.0, tensorflow-cpu==2.15.1]
    - [transformers==5.0.0, keras==3.4.1, tensorflow-cpu==2.16.2, as_of==2026-01-28]
verified: {date: 2027-01-02, digest: "3a114ba47ace1bc5"}
