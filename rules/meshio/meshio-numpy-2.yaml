title: meshio writes np.float64(...) into ASCII Gmsh files under NumPy 2
when: {meshio: "*", numpy: ">=2"}
breaks: feature
uses: ["meshio ~gmsh binary=", "meshio ~.msh binary=", "meshio.gmsh binary="]
effect: wrong-result
symptom: "AssertionError: values were written as np.float64(1.0)"
date: 2024-06-16
references: [https://github.com/nschloe/meshio/pull/1513]
reproduce:
  python: "3.12"
  as_of: 2024-06-30
  probe: |
    import meshio, numpy as np
    mesh = meshio.Mesh(np.eye(3), [("triangle", np.array([[0, 1, 2]]))], point_data={"value": np.ones(3)})
    meshio.write("out.msh", mesh, file_format="gmsh22", binary=False)
    assert "np.float64" not in open("out.msh").read(), "values were written as np.float64(1.0)"
  fails: [[meshio==5.3.5, numpy==2.0.0]]
  passes: [[meshio==5.3.5, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "47423ecd2bf3998c"}
