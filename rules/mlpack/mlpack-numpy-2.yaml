title: The wheels of mlpack before 4.4.0.post1 were built for NumPy 1
when: {mlpack: "<4.4.0.post1", numpy: ">=2.0.0"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/mlpack/mlpack/issues/3772]
reproduce:
  python: "3.12"
  as_of: 2024-07-24
  probe: import mlpack
  fails:
    - [mlpack==4.3.0.post2, numpy==2.0.1]
    - [mlpack==4.3.0.post2, numpy==2.0.0]
    - [mlpack==4.3.0.post2, numpy==2.6.0, as_of==2026-12-28]
  passes:
    - [mlpack==4.4.0.post1, numpy==2.0.1, as_of==2024-07-25]
    - [mlpack==4.3.0.post2, numpy==1.26.4]
verified: {date: 2027-01-02, digest: "859aeb052428c714"}
