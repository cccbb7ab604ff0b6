title: communities draws with from_numpy_matrix, which NetworkX 3 removed
when: {communities: "*", networkx: ">=3"}
breaks: feature
uses: [communities.visualization]
symptom: "AttributeError: module 'networkx' has no attribute 'from_numpy_matrix'"
date: 2023-01-08
references: [https://github.com/shobrook/communities/issues/14]
reproduce:
  python: "3.9"
  as_of: 2023-01-22
  with: [matplotlib<3.5, scipy, numpy<1.24]
  probe: |
    import numpy as np
    from communities.visualization import draw_communities
    draw_communities(1 - np.eye(8), [{0, 1, 2, 3}, {4, 5, 6, 7}], filename="out.png")
  fails: [[communities==3.0.0, networkx==3.0]]
  passes: [[communities==3.0.0, networkx==2.8.8]]
verified: {date: 2027-01-02, digest: "15a1796148b3a561"}
