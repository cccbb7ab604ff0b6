title: Rasterio wheels built against NumPy 1 cannot load under NumPy 2
when: {rasterio: "<1.3.10", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import (auto-generated because you didn't call"
date: 2024-06-16
references: [https://github.com/rasterio/rasterio/issues/3024]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import rasterio
  fails: [[rasterio==1.3.9, numpy==2.0.0]]
  passes: [[rasterio==1.3.9, numpy==1.26.4], [rasterio==1.3.10, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "48cba5ded645a792"}
