title: tifffile reads big-endian files with ndarray.newbyteorder, which NumPy 2 removed
when: {tifffile: "<2024.1.30", numpy: ">=2"}
breaks: feature
uses: ["tifffile byteorder="]
symptom: "AttributeError: `newbyteorder` was removed from the ndarray class in NumPy 2.0. Use"
date: 2024-06-16
references: [https://github.com/cgohlke/tifffile/issues/252]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import numpy as np, tifffile
    tifffile.imwrite("out.tif", np.ones((2, 2), "uint16"), byteorder=">")
    tifffile.imread("out.tif")
  fails: [[tifffile==2023.12.9, numpy==2.0.0]]
  passes: [[tifffile==2023.9.26, numpy==1.26.4], [tifffile==2024.1.30, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "3f2b0c849f812e2a"}
