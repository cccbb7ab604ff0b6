title: grandalf's DigcoLayout turns 1x1 matrices into scalars, which NumPy 2.4 refuses
when: {grandalf: "*", numpy: ">=2.4"}
breaks: feature
uses: [grandalf.layouts.DigcoLayout]
symptom: "TypeError: only 0-dimensional arrays can be converted to Python scalars"
date: 2026-01-10
references: [https://github.com/bdcht/grandalf/pull/31]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    from grandalf.graphs import Edge, Graph, Vertex
    from grandalf.layouts import DigcoLayout, VertexViewer
    nodes = [Vertex(n) for n in range(5)]
    for node in nodes:
        node.view = VertexViewer()
    layout = DigcoLayout(Graph(nodes, [Edge(*pair) for pair in zip(nodes, nodes[1:])]).C[0])
    layout.init_all()
    layout.draw(2)
  fails: [[grandalf==0.8, numpy==2.4.1]]
  passes: [[grandalf==0.8, numpy==2.3.5]]
verified: {date: 2027-01-02, digest: "cc9f71721535e601"}
