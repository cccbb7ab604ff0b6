title: NetworkX's GraphML and GEXF code uses np.int, which NumPy 1.24 removed
when: {networkx: "<2.5", numpy: ">=1.24"}
breaks: feature
uses: [networkx.write_graphml, networkx.read_graphml, networkx.write_gexf, networkx.read_gexf]
symptom: "AttributeError: module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.9"
  as_of: 2023-01-01
  probe: |
    import networkx
    networkx.write_graphml(networkx.path_graph(2), "graph.xml")
  fails: [[networkx==2.4, numpy==1.24.0]]
  passes: [[networkx==2.4, numpy==1.23.5], [networkx==2.5, numpy==1.24.0]]
verified: {date: 2027-01-02, digest: "8baea47546b818a1"}
