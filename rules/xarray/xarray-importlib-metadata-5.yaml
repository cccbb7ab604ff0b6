title: xarray on Python 3.7 lists its backends through an interface that importlib-metadata 5 removed
when: {xarray: ">=0.20.1", importlib-metadata: ">=5", python: "<3.8"}
breaks: feature
uses: [xarray.open_dataset, xarray.load_dataset, xarray.open_dataarray, xarray.load_dataarray, xarray.open_mfdataset]
symptom: "AttributeError: 'EntryPoints' object has no attribute 'get'"
date: 2022-10-02
references: [https://github.com/pydata/xarray/issues/7115]
reproduce:
  python: "3.7"
  as_of: 2022-10-16
  with: [scipy]
  probe: |
    import xarray
    xarray.Dataset({"v": ("x", [1.0])}).to_netcdf("out.nc")
    xarray.open_dataset("out.nc")
  fails: [[xarray==0.20.2, importlib-metadata==5.0.0], [xarray==0.20.1, importlib-metadata==5.0.0]]
  passes:
    - [xarray==0.20.2, importlib-metadata==4.13.0]
    - [xarray==0.20.0, importlib-metadata==5.0.0]
    - [xarray==0.20.2, importlib-metadata==5.0.0, python==3.8]
verified: {date: 2027-01-02, digest: "d298749676049c95"}
