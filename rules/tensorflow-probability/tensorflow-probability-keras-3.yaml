# The marker keeps tf-keras from adding a second TensorFlow.
title: TensorFlow Probability before 0.24 uses internals of Keras 2 that Keras 3 does not have
when: {tensorflow-probability: "<0.24", keras: ">=3"}
breaks: main
uses: ["tensorflow_probability tensorflow"]
symptom: "has no attribute '__internal__'"
date: 2024-03-09
references: [https://github.com/tensorflow/probability/issues/1795]
advice: From 0.24 it also needs tf-keras, which its tf extra installs.
fixes: [["tensorflow-probability>=0.24", "tf-keras"], ["tensorflow<2.16", "keras<3"]]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  with: ["tensorflow==2.16.2; python_version<'3'"]
  force: true
  probe: |
    import tensorflow
    import tensorflow_probability
  fails: [[tensorflow-probability==0.23.0, keras==3.4.1, tensorflow-cpu==2.16.2]]
  passes:
    - [tensorflow-probability==0.23.0, keras==2.15.0, tensorflow-cpu==2.15.1]
    - [tensorflow-probability==0.24.0, keras==3.4.1, tensorflow-cpu==2.16.2, tf-keras==2.16.0]
verified: {date: 2027-01-02, digest: "11cf1ac7df76952a"}
