title: pydub imports audioop, which Python 3.13 removed
when: {pydub: "*", python: ">=3.13", audioop-lts: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pyaudioop'"
date: 2024-10-07
references: [https://github.com/jiaaro/pydub/issues/839]
reproduce:
  python: "3.13"
  as_of: 2025-05-07
  probe: import pydub
  fails: [[pydub==0.25.1]]
  passes: [[pydub==0.25.1, python==3.12], [pydub==0.25.1, audioop-lts==0.2.1]]
verified: {date: 2027-01-02, digest: "f7100a49c20e10dc"}
