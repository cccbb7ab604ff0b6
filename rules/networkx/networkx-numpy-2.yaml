title: NetworkX's GraphML and GEXF code uses np.float_, which NumPy 2 removed
when: {networkx: "<3.2", numpy: ">=2"}
breaks: feature
uses:
  - networkx.write_graphml
  - networkx.read_graphml
  - networkx.write_gexf
  - networkx.read_gexf
  - networkx.generate_graphml
symptom: "AttributeError: `np.float_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/networkx/networkx/pull/7390]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import networkx
    networkx.write_graphml(networkx.path_graph(2), "graph.xml")
  fails: [[networkx==3.1, numpy==2.0.0]]
  passes: [[networkx==3.1, numpy==1.26.4], [networkx==3.2, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "fac5e316fd372e15"}
