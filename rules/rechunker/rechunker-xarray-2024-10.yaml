title: rechunker before 0.5.3 cannot rechunk a Dataset of xarray 2024.10 and later
when: {rechunker: "<0.5.3", xarray: ">=2024.10.0"}
breaks: feature
uses: ["rechunker xarray"]
symptom: "TypeError: 'NoneType' object is not iterable"
date: 2024-10-24
references: [https://github.com/pangeo-data/rechunker/issues/154]
reproduce:
  python: "3.12"
  as_of: 2025-01-07
  with: [zarr==2.18.4, dask==2024.8.2]
  probe: |
    import numpy as np
    import xarray as xr
    from rechunker import rechunk
    xr.Dataset({"air": (("time", "lat"), np.ones((20, 4)))}).chunk({"time": 5}).to_zarr("in.zarr")
    plan = rechunk(xr.open_zarr("in.zarr"), target_chunks={"time": 20, "lat": 1}, max_mem="10MB", target_store="out.zarr", temp_store="tmp.zarr")
    plan.execute()
    assert xr.open_zarr("out.zarr", consolidated=False).air.encoding["chunks"] == (20, 1)
  fails:
    - [rechunker==0.3.1, xarray==2024.11.0]
    - [rechunker==0.5.2, xarray==2024.11.0]
    - [rechunker==0.5.2, xarray==2024.10.0]
    - [rechunker==0.5.2, xarray==2025.3.0, as_of==2025-03-20]
  passes:
    - [rechunker==0.5.3, xarray==2024.11.0, as_of==2025-03-20]
    - [rechunker==0.5.2, xarray==2024.9.0]
verified: {date: 2027-01-02, digest: "2e44bfd5f9e5e27e"}
