title: japanize-matplotlib imports distutils, which Python 3.12 removed
when: {japanize-matplotlib: "*", python: ">=3.12", setuptools: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://peps.python.org/pep-0632/#migration-advice]
reproduce:
  python: "3.12"
  as_of: 2023-10-16
  with: [setuptools]
  probe: import japanize_matplotlib
  fails: [[japanize-matplotlib==1.1.3, python==3.12, no setuptools]]
  passes: [[japanize-matplotlib==1.1.3, python==3.11, no setuptools], [japanize-matplotlib==1.1.3, python==3.12]]
verified: {date: 2027-01-02, digest: "6170f34e114d3ed1"}
