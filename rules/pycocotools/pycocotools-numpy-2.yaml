title: pycocotools wheels built against NumPy 1 cannot load under NumPy 2
when: {pycocotools: "<2.0.8", numpy: ">=2"}
breaks: main
uses: [pycocotools]
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import pycocotools.mask
  fails: [[pycocotools==2.0.7, numpy==2.0.0]]
  passes: [[pycocotools==2.0.7, numpy==1.26.4], [pycocotools==2.0.8, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "9af58b433db84385"}
