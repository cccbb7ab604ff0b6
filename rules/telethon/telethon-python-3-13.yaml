title: telethon before 1.31 imports imghdr, which Python 3.13 removed
when: {telethon: "<1.31", standard-imghdr: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imghdr'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import telethon
  fails: [[telethon==1.28.5, no standard-imghdr], [telethon==1.30.3, no standard-imghdr]]
  passes:
    - [telethon==1.31.0, no standard-imghdr]
    - [telethon==1.28.5, no standard-imghdr, python==3.12]
    - [telethon==1.28.5, standard-imghdr==3.13.0, as_of==2024-11-01]
verified: {date: 2027-01-02, digest: "79c04b5fa99d68a5"}
