title: descartes turns polygons into arrays in a way that Shapely 2 dropped
when: {descartes: "*", shapely: ">=2"}
breaks: main
uses: ["descartes", "nuscenes.map_expansion"]
symptom: "IndexError: too many indices for array: array is 0-dimensional, but 2 were indexed"
date: 2022-12-12
references: [https://github.com/nutonomy/nuscenes-devkit/issues/1180]
advice: shapely.plotting.patch_from_polygon does the same job.
reproduce:
  python: "3.10"
  as_of: 2022-12-14
  probe: |
    from descartes import PolygonPatch
    from shapely.geometry import box
    PolygonPatch(box(0, 0, 1, 1))
  fails: [[descartes==1.1.0, shapely==2.0.0]]
  passes: [[descartes==1.1.0, shapely==1.8.5.post1]]
verified: {date: 2027-01-02, digest: "5cbc16dc487fafb2"}
