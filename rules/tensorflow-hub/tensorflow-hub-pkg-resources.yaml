title: TensorFlow Hub imports pkg_resources, which setuptools 82 removed
when: {tensorflow-hub: ">=0.13", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
fixes: [["setuptools<82"]]
reproduce:
  python: "3.11"
  as_of: 2024-07-01
  probe: |
    import sys, tensorflow.python.trackable as trackable
    sys.modules["tensorflow.python.training.tracking"] = trackable  # lets 0.12 load on this TensorFlow
    import tensorflow_hub
  fails: [[tensorflow-hub==0.16.1, setuptools==82.0.0, tensorflow-cpu==2.15.1, tf-keras==2.15.0]]
  passes:
    - [tensorflow-hub==0.16.1, setuptools==81.0.0, tensorflow-cpu==2.15.1, tf-keras==2.15.0]
    - [tensorflow-hub==0.12.0, setuptools==82.0.0, tensorflow-cpu==2.15.1, protobuf==3.20.3]
verified: {date: 2027-01-02, digest: "f425ea4abdadf468"}
