title: seaborn 0.11 and older register colormaps with register_cmap, which Matplotlib 3.9 removed
when: {seaborn: "<0.12", matplotlib: ">=3.9"}
breaks: import
symptom: "AttributeError: module 'matplotlib.cm' has no attribute 'register_cmap'"
date: 2024-05-15
references: [https://matplotlib.org/stable/api/prev_api_changes/api_changes_3.9.0.html#removals]
reproduce:
  python: "3.11"
  as_of: 2024-05-29
  probe: import seaborn
  fails: [[seaborn==0.11.2, matplotlib==3.9.0]]
  passes: [[seaborn==0.11.2, matplotlib==3.8.4], [seaborn==0.12.0, matplotlib==3.9.0]]
verified: {date: 2027-01-02, digest: "d367593945bae4dd"}
