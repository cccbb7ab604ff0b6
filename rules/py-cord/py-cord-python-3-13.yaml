title: py-cord before 2.7 imports audioop, which Python 3.13 removed
when: {py-cord: "<2.7", audioop-lts: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'audioop'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import discord
  fails: [[py-cord==2.6.1, no audioop-lts]]
  passes:
    - [py-cord==2.7.0, no audioop-lts, as_of==2025-12-26]
    - [py-cord==2.6.1, no audioop-lts, python==3.12]
    - [py-cord==2.6.1, audioop-lts==0.2.1]
verified: {date: 2027-01-02, digest: "676e5b5225ca25a4"}
