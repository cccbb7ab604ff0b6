title: lhotse 1.33.0 imports urllib3 without declaring it
when: {lhotse: "==1.33.0", urllib3: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'urllib3'"
date: 2026-04-20
references: [https://github.com/lhotse-speech/lhotse]
reproduce:
  python: "3.10"
  as_of: 2026-06-01
  with: [torch==2.0.1, numpy==1.26.4]
  probe: import lhotse
  fails: [[lhotse==1.33.0, no urllib3]]
  passes: [[lhotse==1.33.0, urllib3==2.6.3], [lhotse==1.32.2, no urllib3]]
verified: {date: 2027-01-02, digest: "cdebbd4811b68a06"}
