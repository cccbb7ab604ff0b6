title: Zarr 2 imports cbuffer_sizes, which numcodecs 0.16 removed
when: {zarr: "<3", numcodecs: ">=0.16"}
breaks: import
symptom: "ImportError: cannot import name 'cbuffer_sizes' from 'numcodecs.blosc'"
date: 2025-05-22
references: [https://github.com/zarr-developers/zarr-python/issues/2963]
reproduce:
  python: "3.11"
  as_of: 2025-06-05
  probe: import zarr
  fails: [[zarr==2.18.6, numcodecs==0.16.1]]
  passes: [[zarr==2.18.6, numcodecs==0.15.2, as_of==2026-10-23], [zarr==3.0.8, numcodecs==0.16.1]]
verified: {date: 2027-01-02, digest: "e8e4dc52800f1a65"}
