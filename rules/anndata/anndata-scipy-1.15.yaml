title: AnnData slices backed sparse matrices through a private method that SciPy 1.15 changed
when: {anndata: ">=0.10.7,<0.11.2", scipy: ">=1.15"}
breaks: feature
uses: ["anndata backed=", "scanpy backed="]
symptom: "TypeError: '>=' not supported between instances of 'int' and 'NoneType'"
date: 2025-01-03
references: [https://github.com/scverse/anndata/pull/1806]
reproduce:
  python: "3.12"
  as_of: 2025-01-17
  probe: |
    import anndata, scipy.sparse
    anndata.AnnData(scipy.sparse.eye(3, format="csr")).write("cells.h5ad")
    anndata.read_h5ad("cells.h5ad", backed="r").X[:2]
  fails: [[anndata==0.11.1, scipy==1.15.0], [anndata==0.10.7, scipy==1.15.0]]
  passes: [[anndata==0.11.1, scipy==1.14.1], [anndata==0.11.2, scipy==1.15.0], [anndata==0.10.6, scipy==1.15.0]]
verified: {date: 2027-01-02, digest: "097e3cbbd4715cbe"}
