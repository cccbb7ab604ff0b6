title: discord.py before 2.5 imports audioop, which Python 3.13 removed
when: {discord-py: "<2.5", audioop-lts: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'audioop'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2025-03-01
  probe: import discord
  fails: [[discord-py==2.4.0]]
  passes: [[discord-py==2.5.0], [discord-py==2.4.0, python==3.12], [discord-py==2.4.0, audioop-lts==0.2.1]]
verified: {date: 2027-01-02, digest: "5e3f416eb310b692"}
