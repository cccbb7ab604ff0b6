title: UMAP passes force_all_finite, which scikit-learn 1.8 removed
when: {umap-learn: "<0.5.8", scikit-learn: ">=1.8"}
breaks: main
uses: [umap.UMAP, umap.umap_, scanpy.tl.umap, bertopic]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/pluskal-lab/DreaMS/pull/47]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import os
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    import numpy as np, umap
    umap.UMAP(n_neighbors=3, n_epochs=11, init="random").fit(np.random.rand(8, 2))
  fails: [[umap-learn==0.5.7, scikit-learn==1.8.0]]
  passes: [[umap-learn==0.5.7, scikit-learn==1.7.2], [umap-learn==0.5.8, scikit-learn==1.8.0]]
verified: {date: 2027-01-02, digest: "01bd06d22d80c9dd"}
