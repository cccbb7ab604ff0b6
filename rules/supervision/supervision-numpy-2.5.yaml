title: supervision's line zones take cross products of 2-D vectors, which NumPy 2.5 refuses
when: {supervision: "<0.30", numpy: ">=2.5"}
breaks: feature
uses: [supervision.LineZone]
symptom: "ValueError: Both input arrays must be (arrays of) 3-dimensional vectors, but they are 2 and 2"
date: 2026-06-21
references: [https://numpy.org/devdocs/release/2.5.0-notes.html#expired-deprecations]
reproduce:
  python: "3.12"
  as_of: 2026-07-05
  probe: |
    import numpy as np, supervision as sv
    boxes = sv.Detections(np.array([[0.0, 0, 5, 5]]), class_id=np.array([0]), tracker_id=np.array([1]))
    sv.LineZone(sv.Point(0, 0), sv.Point(9, 9)).trigger(boxes)
  fails: [[supervision==0.29.1, numpy==2.5.0]]
  passes: [[supervision==0.26.1, numpy==2.4.6], [supervision==0.30.0, numpy==2.5.0, as_of==2026-08-07]]
verified: {date: 2027-01-02, digest: "fb91d551b350a62f"}
