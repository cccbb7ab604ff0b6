title: pyrogram asks for an event loop on import, which Python 3.14 no longer creates
when: {pyrogram: "*", python: ">=3.14"}
breaks: import
symptom: "RuntimeError: There is no current event loop in thread 'MainThread'."
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: import pyrogram
  fails: [[pyrogram==2.0.106]]
  passes: [[pyrogram==2.0.106, python==3.13]]
verified: {date: 2027-01-02, digest: "e3ee04cbfa4f2a5d"}
