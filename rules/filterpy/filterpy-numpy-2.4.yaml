title: FilterPy turns 1x1 arrays into scalars, which NumPy 2.4 refuses
when: {filterpy: "<2", numpy: ">=2.4"}
breaks: feature
uses: ["filterpy .mahalanobis"]
symptom: "TypeError: only 0-dimensional arrays can be converted to Python scalars"
date: 2026-01-10
references: [https://numpy.org/doc/2.4/release/2.4.0-notes.html]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    from filterpy.kalman import KalmanFilter
    kalman = KalmanFilter(dim_x=2, dim_z=1)
    kalman.update(1.0)
    kalman.mahalanobis
  fails: [[filterpy==1.4.5, numpy==2.4.1]]
  passes: [[filterpy==1.4.5, numpy==2.3.5], [filterpy==2.0.0, numpy==2.4.1, as_of==2026-10-29]]
verified: {date: 2027-01-02, digest: "e1e2a94f432323c4"}
