title: AnnData cannot write the string indexes of pandas 3
when: {anndata: "<0.13", pandas: ">=3"}
breaks: main
uses: ["anndata .write", ".write_h5ad", "scanpy .write"]
symptom: "Error raised while writing key '_index' of <class 'h5py._hl.group.Group'> to /obs"
date: 2026-01-21
references: [https://github.com/conda-forge/anndata-feedstock/pull/63/changes]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import anndata, numpy as np
    anndata.AnnData(np.eye(2)).write("cells.h5ad")
  fails: [[anndata==0.12.6, pandas==3.0.0]]
  passes: [[anndata==0.12.6, pandas==2.3.3], [anndata==0.13.0, pandas==3.0.0, as_of==2026-07-10]]
verified: {date: 2027-01-02, digest: "8ed11dc49e182d22"}
