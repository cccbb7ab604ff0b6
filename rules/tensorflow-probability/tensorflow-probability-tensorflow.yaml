# The rows are the minimums that each release checks on import.
title: TensorFlow Probability refuses a TensorFlow older than the one it was released with
pairs:
  packages: [tensorflow-probability, tensorflow | tensorflow-cpu]
  rows:
    "==0.12.*": ">=2.4"
    "==0.13.*": ">=2.5"
    "==0.14.*": ">=2.6"
    "==0.15.*": ">=2.7"
    "==0.16.*": ">=2.8"
    "==0.17.*": ">=2.9"
    "==0.18.*": ">=2.10"
    "==0.19.*": ">=2.11"
    "==0.20.*": ">=2.12"
    "==0.21.*": ">=2.13"
    "==0.22.*": ">=2.14"
    "==0.23.*": ">=2.15"
    "==0.24.*": ">=2.16"
    "==0.25.*": ">=2.18"
breaks: main
uses: ["tensorflow_probability tensorflow"]
symptom: "This version of TensorFlow Probability requires TensorFlow version >="
date: 2020-12-29
references: [https://github.com/tensorflow/probability/blob/main/tensorflow_probability/python/__init__.py]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  probe: |
    import tensorflow
    import tensorflow_probability
  fails: [[tensorflow-probability==0.24.0, tensorflow-cpu==2.15.1]]
  passes: [[tensorflow-probability==0.23.0, tensorflow-cpu==2.15.1]]
verified: {date: 2027-01-02, digest: "b2530ce9f4d853b1"}
