title: tikzplotlib reads CSS3_HEX_TO_NAMES, which webcolors 24.6 removed
when: {tikzplotlib: ">=0.10", webcolors: ">=24.6"}
breaks: main
uses: [tikzplotlib.save, tikzplotlib.get_tikz_code]
symptom: "AttributeError: module 'webcolors' has no attribute 'CSS3_HEX_TO_NAMES'"
date: 2024-06-06
references: [https://github.com/nschloe/tikzplotlib/issues/618]
reproduce:
  python: "3.11"
  as_of: 2024-06-20
  with: [matplotlib<3.8, numpy<2]
  probe: |
    import matplotlib.pyplot as plt, tikzplotlib
    plt.plot([0, 1])
    tikzplotlib.get_tikz_code()
  fails: [[tikzplotlib==0.10.1, webcolors==24.6.0], [tikzplotlib==0.10.0, webcolors==24.6.0]]
  passes: [[tikzplotlib==0.10.1, webcolors==1.13], [tikzplotlib==0.9.17, webcolors==24.6.0]]
verified: {date: 2027-01-02, digest: "0987f8a32df22d86"}
