title: The unrelated distribution community installs the same package as python-louvain, and overwrites it
exclusive: [python-louvain, community]
breaks: main
uses:
  - "community.best_partition"
  - "community.modularity"
  - "community.generate_dendrogram"
  - "community.partition_at_level"
  - "community.induced_graph"
symptom: "module 'community' has no attribute 'best_partition'"
date: 2019-04-28
references: [https://github.com/lamm-mit/GraphReasoning/pull/2, https://github.com/taynaud/python-louvain/issues/48]
reproduce:
  python: "3.10"
  as_of: 2024-06-01
  probe: |
    import community
    community.best_partition
  fails: [[python-louvain==0.16, community==1.0.0b1]]
  passes: [[python-louvain==0.16]]
verified: {date: 2027-01-02, digest: "51c972cac49f280e"}
