title: The distributions python-magic and filemagic both install magic, and one hides or overwrites the other
exclusive: [python-magic, filemagic]
breaks: main
uses: [magic]
symptom: "AttributeError: module 'magic' has no attribute"
date: 2014-01-01
references: [https://github.com/fumail/fuglu/issues/41]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: |
    import magic
    magic.from_buffer
  fails: [[python-magic==0.4.27, filemagic==1.6]]
  passes: [[python-magic==0.4.27]]
verified: {date: 2027-01-02, digest: "d8d1037d81f23513"}
