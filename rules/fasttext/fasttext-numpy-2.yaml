title: fastText's predict asks NumPy 2 for an array without a copy where one is needed
when:
  fasttext-wheel | fasttext: "*"
  numpy: ">=2"
breaks: main
uses: ["fasttext .predict"]
symptom: "ValueError: Unable to avoid copy while creating an array as requested"
date: 2024-06-16
references: [https://github.com/messense/fasttext-wheel/issues/10]
advice: Predicting on a list of texts, as in model.predict([text]), avoids the fault.
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  with: [setuptools]
  probe: |
    import fasttext
    open("train.txt", "w").write("__label__good nice film\n__label__bad dull film\n" * 50)
    fasttext.train_supervised("train.txt", epoch=20, thread=12, verbose=0).predict("nice film")
  fails: [[fasttext-wheel==0.9.2, numpy==2.0.0]]
  passes: [[fasttext-wheel==0.9.2, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "0a01ebd03ac132d9"}
