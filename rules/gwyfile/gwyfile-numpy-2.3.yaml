title: gwyfile uses tostring and binary fromstring, which NumPy 2.3 removed
when: {gwyfile: "<0.3", numpy: ">=2.3"}
breaks: main
uses: [gwyfile]
symptom: "ValueError: The binary mode of fromstring is removed, use frombuffer instead"
date: 2025-06-07
references: [https://github.com/tuxu/gwyfile/issues/7]
reproduce:
  python: "3.12"
  as_of: 2025-06-21
  probe: |
    import numpy as np
    from gwyfile.objects import GwyDataField, GwyObject
    GwyObject.frombuffer(GwyDataField(np.eye(2)).serialize())
  fails: [[gwyfile==0.2.0, numpy==2.3.0]]
  passes: [[gwyfile==0.2.0, numpy==2.2.6], [gwyfile==0.3.0, numpy==2.3.0, as_of==2026-03-24]]
verified: {date: 2027-01-02, digest: "ea2ed4f3344ce67d"}
