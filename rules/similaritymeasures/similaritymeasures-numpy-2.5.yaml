title: similaritymeasures takes cross products of 2-D vectors, which NumPy 2.5 refuses
when: {similaritymeasures: "<1.5", numpy: ">=2.5"}
breaks: feature
uses: [similaritymeasures.area_between_two_curves]
symptom: "ValueError: Both input arrays must be (arrays of) 3-dimensional vectors, but they are 2 and 2"
date: 2026-06-21
references: [https://github.com/cjekel/similarity_measures/pull/41]
reproduce:
  python: "3.12"
  as_of: 2026-07-05
  probe: |
    import numpy as np, similaritymeasures
    curve = np.array([[0.0, 0], [1, 1], [2, 0]])
    similaritymeasures.area_between_two_curves(curve, curve + 1)
  fails: [[similaritymeasures==1.4.0, numpy==2.5.0]]
  passes: [[similaritymeasures==1.4.0, numpy==2.4.6], [similaritymeasures==1.5.0, numpy==2.5.0, as_of==2026-10-14]]
verified: {date: 2027-01-02, digest: "3b931d794a328cfc"}
