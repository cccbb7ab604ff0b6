title: The distributions python-decouple and decouple both install decouple, and one hides or overwrites the other
exclusive: [python-decouple, decouple]
breaks: main
uses: [decouple]
symptom: "ImportError: cannot import name 'config' from 'decouple'"
date: 2020-06-01
references: [https://github.com/HBNetwork/python-decouple/issues/98]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: from decouple import config
  fails: [[python-decouple==3.8, decouple==0.0.7]]
  passes: [[python-decouple==3.8]]
verified: {date: 2027-01-02, digest: "753fff7a81c3cfb8"}
