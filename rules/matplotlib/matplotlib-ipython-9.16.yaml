title: Matplotlib imports backend2gui in IPython sessions, which IPython 9.16 removed
when: {matplotlib: "<3.9", ipython: ">=9.16"}
breaks: feature
uses: ["matplotlib.pyplot IPython"]
symptom: "ImportError: cannot import name 'backend2gui' from 'IPython.core.pylabtools'"
date: 2026-07-31
references: [https://github.com/NeuralEnsemble/elephant/pull/711]
reproduce:
  python: "3.12"
  as_of: 2026-08-14
  probe: |
    from IPython.core.interactiveshell import InteractiveShell
    InteractiveShell.instance()
    import matplotlib.pyplot as plt
    plt.figure()
  fails: [[matplotlib==3.8.4, ipython==9.16.0]]
  passes: [[matplotlib==3.8.4, ipython==9.15.0], [matplotlib==3.9.0, ipython==9.16.0]]
verified: {date: 2027-01-02, digest: "bd8fd0cde1aeb1d4"}
