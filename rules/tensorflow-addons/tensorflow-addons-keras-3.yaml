title: TensorFlow Addons, which has ended, imports internals of Keras 2 that Keras 3 does not have
when: {tensorflow-addons: "*", keras: ">=3"}
breaks: import
symptom:
  - "No module named 'keras.src.engine'"
  - "No module named 'keras.engine'"
date: 2024-03-09
references: [https://github.com/tensorflow/addons/blob/master/README.md]
fixes: [["tensorflow<2.16", "keras<3"]]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  probe: import tensorflow_addons
  fails: [[tensorflow-addons==0.23.0, keras==3.4.1, tensorflow-cpu==2.16.2]]
  passes: [[tensorflow-addons==0.23.0, keras==2.15.0, tensorflow-cpu==2.15.1]]
verified: {date: 2027-01-02, digest: "c94c8f381550f3a7"}
