title: signxml before 4.3 uses cryptography.hazmat.primitives.asymmetric.ec.SECT163K1, which cryptography 47 removed
when: {signxml: "<4.3", cryptography: ">=47"}
breaks: import
symptom: "AttributeError: module 'cryptography.hazmat.primitives.asymmetric.ec' has no attribute 'SECT163K1'"
date: 2026-04-24
references: [https://github.com/XML-Security/signxml/issues/289]
reproduce:
  python: "3.12"
  as_of: 2026-04-26
  probe: import signxml
  fails: [[signxml==4.1.0, cryptography==47.0.0], [signxml==4.2.2, cryptography==47.0.0]]
  passes: [[signxml==4.3.0, cryptography==47.0.0], [signxml==4.1.0, cryptography==46.0.7]]
verified: {date: 2027-01-02, digest: "cbc747a1dddc1165"}
