title: xarray writes Zarr stores through the interface that Zarr 3 replaced
when: {xarray: "<2025.1.1", zarr: ">=3"}
breaks: feature
uses: [".to_zarr", xarray.open_zarr]
symptom: "TypeError: Expected an integer or an iterable of integers. Got None instead"
date: 2025-01-09
references: [https://github.com/pydata/xarray/pull/9552]
reproduce:
  python: "3.11"
  as_of: 2025-06-02
  probe: |
    import xarray
    xarray.Dataset({"v": ("x", [1.0])}).to_zarr("out.zarr")
    xarray.open_zarr("out.zarr").load()
  fails: [[xarray==2025.1.0, zarr==3.0.8]]
  passes: [[xarray==2024.9.0, zarr==2.18.7], [xarray==2025.1.1, zarr==3.0.8]]
verified: {date: 2027-01-02, digest: "f229780e0979d81e"}
