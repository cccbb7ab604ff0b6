title: The Trainer of transformers 4.32 to 4.39 passes dispatch_batches, which accelerate 1.0 no longer takes
when: {transformers: ">=4.32,<4.40", accelerate: ">=1"}
breaks: feature
uses: ["transformers.Trainer", "transformers.Seq2SeqTrainer", "trl"]
symptom: "__init__() got an unexpected keyword argument 'dispatch_batches'"
date: 2024-10-07
references: [https://github.com/OpenGVLab/InternVL/issues/806]
