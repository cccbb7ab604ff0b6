title: face_recognition finds its models through pkg_resources, which setuptools 82 removed
when: {face-recognition-models: "*", setuptools: [absent, ">=82"]}
breaks: import
symptom:
  - "No module named 'pkg_resources'"
  - "Please install `face_recognition_models` with this command before using `face_recognition`"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
advice: face_recognition reports this as missing models, although they are installed.
reproduce:
  python: "3.11"
  as_of: 2024-06-10
  probe: import face_recognition_models
  fails: [[face-recognition-models==0.3.0, setuptools==82.0.0]]
  passes: [[face-recognition-models==0.3.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "fb4c342b1b9fa334"}
