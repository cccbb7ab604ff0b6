title: GeoPandas asks NumPy for arrays with copy=False, which NumPy 2 takes as a strict demand
when: {geopandas: "<0.14.4", numpy: ">=2"}
breaks: feature
uses: ["geopandas .apply", "geopandas .astype"]
symptom: "ValueError: Unable to avoid copy while creating an array as requested"
date: 2024-06-16
references: [https://github.com/shapely/shapely/issues/2067, https://github.com/geopandas/geopandas/pull/3235]
reproduce:
  python: "3.11"
  as_of: 2024-06-19
  probe: |
    import geopandas
    geopandas.GeoSeries.from_wkt(["POINT (0 0)"]).apply(lambda point: point.buffer(1))
  fails: [[geopandas==0.14.3, numpy==2.0.0], [geopandas==0.13.0, numpy==2.0.0]]
  passes: [[geopandas==0.14.4, numpy==2.0.0], [geopandas==0.14.3, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "f8a9cb7e369c885d"}
