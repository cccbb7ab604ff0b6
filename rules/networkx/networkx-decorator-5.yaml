title: NetworkX's random_state decorator loses its argument with decorator 5
when: {networkx: "<2.6.2", decorator: ">=5,<5.0.5"}
breaks: feature
uses: [networkx.spring_layout, networkx.draw, networkx.draw_networkx, networkx.random_layout]
symptom: "NetworkXError: random_state_index is incorrect"
date: 2021-04-02
references: [https://github.com/networkx/networkx/issues/4718]
reproduce:
  python: "3.9"
  as_of: 2021-04-16
  with: [numpy]
  probe: |
    import networkx
    networkx.spring_layout(networkx.path_graph(2))
  fails: [[networkx==2.5, decorator==5.0.3]]
  passes:
    - [networkx==2.5, decorator==4.4.2]
    - [networkx==2.5, decorator==5.0.5]
    - [networkx==2.6.2, decorator==5.0.3, as_of==2021-07-30]
verified: {date: 2027-01-02, digest: "d21c387506877e06"}
