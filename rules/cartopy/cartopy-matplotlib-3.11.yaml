title: matplotlib 3.11 changes the map boundary from which Cartopy places grid labels, so some maps fail to draw
when: {cartopy: ">=0.24.0,<0.26.0", matplotlib: ">=3.11"}
breaks: feature
uses: ["cartopy .gridlines"]
symptom: "Points of LinearRing do not form a closed linestring"
date: 2026-06-12
references: [https://github.com/SciTools/cartopy/issues/2681]
reproduce:
  python: "3.12"
  as_of: 2026-06-15
  probe: |
    import cartopy.crs
    from matplotlib import pyplot
    for size in range(3, 12):
        axes = pyplot.figure(figsize=(size, 4), dpi=50).add_subplot(projection=cartopy.crs.PlateCarree())
        axes.set_extent((size, size + 1.3, 47.1, 47.9))
        axes.gridlines(draw_labels=True).top_labels = False
        axes.figure.tight_layout()
        axes.figure.savefig("map.png", bbox_inches="tight")
  fails: [[cartopy==0.25.0, matplotlib==3.11.0], [cartopy==0.24.0, matplotlib==3.11.0]]
  passes:
    - [cartopy==0.23.0, matplotlib==3.11.0]
    - [cartopy==0.26.0, matplotlib==3.11.0, as_of==2026-09-17]
    - [cartopy==0.25.0, matplotlib==3.10.9]
verified: {date: 2027-01-02, digest: "00b1e49b1ea5dfb2"}
