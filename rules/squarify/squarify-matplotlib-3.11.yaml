title: squarify picks default colours with cm.get_cmap, which Matplotlib 3.11 removed
when: {squarify: "<0.4.5", matplotlib: ">=3.11"}
breaks: feature
uses: [squarify.plot]
symptom: "AttributeError: module 'matplotlib.cm' has no attribute 'get_cmap'"
date: 2026-06-12
references: [https://matplotlib.org/stable/api/prev_api_changes/api_changes_3.11.0.html#removals]
advice: Or pass color= to squarify.plot.
reproduce:
  python: "3.12"
  as_of: 2026-06-26
  probe: |
    import squarify
    squarify.plot([1, 2])
  fails: [[squarify==0.4.4, matplotlib==3.11.0]]
  passes: [[squarify==0.4.4, matplotlib==3.10.9], [squarify==0.4.5, matplotlib==3.11.0, as_of==2026-09-14]]
verified: {date: 2027-01-02, digest: "b5b396cb0a636c36"}
