title: Shapely's to_ragged_array needs a writable array, and pandas 3 hands out read-only ones
when: {shapely: "<2.2.0", pandas: ">=3"}
breaks: feature
uses: ["shapely.to_ragged_array geopandas"]
symptom: "ValueError: buffer source array is read-only"
date: 2026-01-21
references: [https://github.com/geopandas/geopandas/issues/3697]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  with: [geopandas]
  probe: |
    import geopandas, shapely
    shapely.to_ragged_array(geopandas.GeoDataFrame(geometry=[shapely.box(0, 0, 1, 1)]).geometry)
  fails:
    - [shapely==2.1.2, pandas==3.0.0]
    - [shapely==2.0.6, pandas==3.0.0]
    - [shapely==2.1.2, pandas==3.1.2, as_of==2026-11-30]
  passes: [[shapely==2.2.0, pandas==3.0.0, as_of==2026-10-07], [shapely==2.1.2, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "be5bf4da84087822"}
