title: xarray takes pandas 3's string dtype for a NumPy one when it concatenates along labels
when: {xarray: "<2026.1.0", pandas: ">=3"}
breaks: feature
uses: ["xarray.concat pandas.Index"]
symptom: "TypeError: Cannot interpret '<StringDtype(...)>' as a data type"
date: 2026-01-21
references: [https://github.com/pydata/xarray/issues/11098]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    import pandas, xarray
    row = xarray.DataArray([1.0], dims="x")
    xarray.concat([row, row], dim=pandas.Index(["a", "b"], name="y"))
  fails: [[xarray==2025.12.0, pandas==3.0.0], [xarray==2023.10.0, pandas==3.0.0]]
  passes: [[xarray==2026.1.0, pandas==3.0.0, as_of==2026-01-28], [xarray==2025.12.0, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "628cdce9ef2931e1"}
