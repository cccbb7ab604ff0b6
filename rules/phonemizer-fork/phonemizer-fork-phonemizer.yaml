title: phonemizer overwrites phonemizer-fork, whose added methods misaki and Kokoro call
exclusive: [phonemizer-fork, phonemizer]
breaks: feature
uses: [misaki, kokoro, .set_data_path]
symptom: "AttributeError: type object 'EspeakWrapper' has no attribute 'set_data_path'"
date: 2025-01-30
references: [https://github.com/hexgrad/misaki/issues/39]
reproduce:
  python: "3.11"
  as_of: 2025-04-10
  probe: |
    from phonemizer.backend.espeak.wrapper import EspeakWrapper
    EspeakWrapper.set_data_path(None)
  fails: [[phonemizer-fork==3.3.2, phonemizer==3.3.0]]
  passes: [[phonemizer-fork==3.3.2]]
verified: {date: 2027-01-02, digest: "49a0a2496a870332"}
