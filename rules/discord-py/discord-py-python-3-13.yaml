title: discord.py imports audioop, which Python 3.13 removed
when: {discord-py: "*", audioop-lts: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'audioop'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import discord
  fails: [[discord-py==2.4.0, no audioop-lts]]
  passes: [[discord-py==2.4.0, no audioop-lts, python==3.12], [discord-py==2.4.0, audioop-lts==0.2.1]]
verified: {date: 2027-01-02, digest: "3e87b889813db1c9"}
