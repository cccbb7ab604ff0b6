title: NetworkX 2.7 and later build sparse arrays, which SciPy has only from 1.8
when: {networkx: ">=2.7", scipy: "<1.8"}
breaks: feature
uses:
  - networkx.pagerank
  - networkx.hits
  - networkx.adjacency_matrix
  - networkx.to_scipy_sparse_array
  - networkx.laplacian_matrix
  - networkx.normalized_laplacian_matrix
  - networkx.eigenvector_centrality_numpy
symptom: "AttributeError: module 'scipy.sparse' has no attribute 'coo_array'"
date: 2022-02-28
references: [https://github.com/networkx/networkx/issues/5410]
reproduce:
  python: "3.8"
  as_of: 2022-03-03
  probe: |
    import networkx
    networkx.pagerank(networkx.path_graph(3))
  fails: [[networkx==3.1, scipy==1.7.3, as_of==2023-04-07], [networkx==2.7, scipy==1.7.3]]
  passes: [[networkx==2.7, scipy==1.8.0], [networkx==2.6.3, scipy==1.7.3]]
verified: {date: 2027-01-02, digest: "706e8fcb62f10f3a"}
