title: SpeechRecognition before 3.12 imports aifc and audioop, which Python 3.13 removed
when: {speechrecognition: "<3.12", python: ">=3.13", standard-aifc: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'aifc'"
date: 2024-10-07
references: [https://github.com/python/cpython/pull/126709]
reproduce:
  python: "3.13"
  as_of: 2024-10-22
  probe: import speech_recognition
  fails: [[speechrecognition==3.11.0]]
  passes:
    - [speechrecognition==3.12.0, as_of==2024-12-10]
    - [speechrecognition==3.11.0, python==3.12]
    - [speechrecognition==3.11.0, standard-aifc==3.13.0, as_of==2024-12-10]
verified: {date: 2027-01-02, digest: "319247b1de763903"}
