title: LIME imports display from IPython.core.display, which IPython 9 no longer offers
when: {lime: "*", ipython: ">=9"}
breaks: feature
uses: ["lime .show_in_notebook"]
symptom: "ImportError: cannot import name 'display' from 'IPython.core.display'"
date: 2025-02-28
references: [https://github.com/marcotcr/lime/pull/761]
reproduce:
  python: "3.12"
  as_of: 2025-03-14
  probe: |
    import numpy as np
    from lime.lime_text import LimeTextExplainer
    predict = lambda texts: np.full((len(texts), 2), 0.5)
    LimeTextExplainer().explain_instance("two words", predict, num_samples=5).show_in_notebook()
  fails: [[lime==0.2.0.1, ipython==9.0.0]]
  passes: [[lime==0.2.0.1, ipython==8.39.0, as_of==2026-03-30]]
verified: {date: 2027-01-02, digest: "a6290e9d87f2f30a"}
