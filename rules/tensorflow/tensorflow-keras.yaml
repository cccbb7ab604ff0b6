# Each row follows the keras that the release's own wheels require.
title: tf.keras needs the Keras of TensorFlow's own minor release up to 2.15, and Keras 3 from 2.16
pairs:
  packages: [tensorflow, keras]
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
    "==2.15.*": "==2.15.*"
    ">=2.16,<2.23": ">=3"
breaks: main
uses: ["tensorflow.keras", "keras"]
symptom:
  - "No module named 'keras.api._v2'"
  - "No module named 'tensorflow.keras'"
  - "Another metric with the same name already exists"
date: 2021-11-03
references: [https://keras.io/getting_started]
