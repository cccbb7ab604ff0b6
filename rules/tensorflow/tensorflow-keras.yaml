# Each row follows the keras that the release's own wheels require. 2.15 also works with Keras 3.
title: tf.keras needs the Keras of TensorFlow's own minor release up to 2.14, and Keras 3 from 2.16
pairs:
  packages: [tensorflow | tensorflow-cpu, keras]
  rows:
    "==2.6.*": "==2.6.*"
    "==2.7.*": "==2.7.*"
    "==2.8.*": "==2.8.*"
    "==2.9.*": "==2.9.*"
    "==2.10.*": "==2.10.*"
    "==2.11.*": "==2.11.*"
    "==2.12.*": "==2.12.*"
    "==2.13.*": "==2.13.*"
    "==2.14.*": "==2.14.*"
    "==2.15.*": ">=2.15"
    ">=2.16,<2.23": ">=3"
breaks: main
uses: ["tensorflow.keras", "keras"]
symptom:
  - "No module named 'keras.api._v2'"
  - "No module named 'tensorflow.keras'"
  - "has no attribute 'register_load_context_function'"
  - "Another metric with the same name already exists"
date: 2021-11-03
references: [https://keras.io/getting_started]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  force: true
  probe: |
    import tensorflow
    tensorflow.keras.layers.Dense(1)
  fails: [[tensorflow-cpu==2.16.2, keras==2.15.0]]
  passes:
    - [tensorflow-cpu==2.16.2, keras==3.4.1]
    - [tensorflow-cpu==2.15.1, keras==2.15.0]
    - [tensorflow-cpu==2.15.1, keras==3.4.1]
verified: {date: 2027-01-02, digest: "e28908e7a8530de6"}
