title: Shapely cannot build multi-part geometries under NumPy 2.1
when: {shapely: ">=2.0.4,<2.0.6", numpy: ">=2.1"}
breaks: feature
uses:
  - shapely.MultiPolygon
  - shapely.MultiPoint
  - shapely.MultiLineString
  - shapely.GeometryCollection
  - shapely.geometry.MultiPolygon
  - shapely.geometry.MultiPoint
  - shapely.geometry.MultiLineString
  - shapely.geometry.GeometryCollection
  - shapely.ops.unary_union
  - shapely.union_all
  - shapely.unary_union
  - "geopandas .dissolve"
symptom: "TypeError: ufunc 'create_collection' not supported for the input types"
date: 2024-08-18
references: [https://github.com/shapely/shapely/issues/2098]
reproduce:
  python: "3.11"
  as_of: 2024-09-01
  probe: |
    from shapely.geometry import MultiPoint
    MultiPoint([(0, 0), (1, 1)])
  fails: [[shapely==2.0.5, numpy==2.1.0], [shapely==2.0.4, numpy==2.1.0]]
  passes: [[shapely==2.0.5, numpy==2.0.2], [shapely==2.0.6, numpy==2.1.0], [shapely==1.8.5.post1, numpy==2.1.0]]
verified: {date: 2027-01-02, digest: "99081aac32d9b2db"}
