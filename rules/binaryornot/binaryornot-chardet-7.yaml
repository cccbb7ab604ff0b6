title: binaryornot before 0.5 decodes with the encoding None, which chardet 7 reports for binary data
when: {binaryornot: "<0.5", chardet: ">=7"}
breaks: feature
uses: [binaryornot, cookiecutter]
symptom: "NameError: name 'unicode' is not defined"
date: 2026-03-04
references: [https://github.com/binaryornot/binaryornot/issues/634]
reproduce:
  python: "3.12"
  as_of: 2026-03-06
  probe: |
    from binaryornot.helpers import is_binary_string
    is_binary_string(b"\x00\x01\x00\x00\x00\x0f\x00\x80" + bytes(range(256)))
  fails: [[binaryornot==0.4.4, chardet==7.0.0]]
  passes: [[binaryornot==0.5.0, chardet==7.0.0, as_of==2026-03-09], [binaryornot==0.4.4, chardet==6.0.0.post1]]
verified: {date: 2027-01-02, digest: "c88ddc05bfee15d0"}
