title: simhash 2 multiplies bytes by a weight, which overflows in NumPy 2 when a feature occurs over 255 times
when: {simhash: ">=2", numpy: ">=2"}
breaks: feature
uses: ["simhash.Simhash"]
symptom: "OverflowError: Python integer ... out of bounds for uint8"
date: 2024-06-16
references: [https://github.com/1e0ng/simhash/pull/75]
fixes: [["numpy<2"]]
reproduce:
  python: "3.9"
  as_of: 2025-06-18
  probe: |
    from simhash import Simhash
    assert Simhash("spam and eggs " * 400).value
  fails:
    - [simhash==2.0.0, numpy==2.0.0]
    - [simhash==2.1.2, numpy==2.0.2]
    - [simhash==2.1.2, numpy, python==3.13, as_of==2027-01-01]
  passes:
    - [simhash==1.11.0, numpy==2.0.0]
    - [simhash==2.1.2, numpy==1.26.4]
verified: {date: 2027-01-02, digest: "0539683b9cf4106f"}
