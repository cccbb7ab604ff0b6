title: GeoPandas reads files through fiona.path, which Fiona 1.10 no longer loads
when: {geopandas: "<0.14.4", fiona: ">=1.10"}
breaks: main
uses: [geopandas.read_file]
symptom: "AttributeError: module 'fiona' has no attribute 'path'"
date: 2024-09-04
references:
  - https://stackoverflow.com/questions/78949093/how-to-resolve-attributeerror-module-fiona-has-no-attribute-path
reproduce:
  python: "3.11"
  as_of: 2024-09-18
  probe: |
    import geopandas
    open("point.geojson", "w").write('{"type": "Point", "coordinates": [0, 0]}')
    geopandas.read_file("point.geojson")
  fails: [[geopandas==0.14.3, fiona==1.10.0]]
  passes: [[geopandas==0.14.3, fiona==1.9.6], [geopandas==0.14.4, fiona==1.10.0]]
verified: {date: 2027-01-02, digest: "774c2f0cc2ac4f25"}
