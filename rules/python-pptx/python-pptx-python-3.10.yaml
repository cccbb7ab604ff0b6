title: python-pptx uses the aliases in collections that Python 3.10 removed
when: {python-pptx: "<0.6.22", python: ">=3.10"}
breaks: main
uses: [pptx]
symptom: "AttributeError: module 'collections' has no attribute 'Container'"
date: 2021-10-04
references: [https://github.com/scanny/python-pptx/issues/762]
advice: Or import collections.abc before pptx.
reproduce:
  python: "3.9"
  as_of: 2021-10-18
  probe: import pptx
  fails: [[python-pptx==0.6.21, python==3.10]]
  passes: [[python-pptx==0.6.21, python==3.9], [python-pptx==0.6.22, python==3.10, as_of==2023-09-01]]
verified: {date: 2027-01-02, digest: "2d0082ed43b8a26c"}
