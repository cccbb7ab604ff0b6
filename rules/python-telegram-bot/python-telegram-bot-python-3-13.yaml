title: python-telegram-bot before 20.0 imports imghdr, which Python 3.13 removed
when: {python-telegram-bot: "<20", standard-imghdr: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imghdr'"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
  - https://t.me/pythontelegrambotchannel
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  with: [setuptools<80, urllib3<2]
  probe: import telegram
  fails: [[python-telegram-bot==13.15, no standard-imghdr]]
  passes:
    - [python-telegram-bot==20.0, no standard-imghdr]
    - [python-telegram-bot==13.15, no standard-imghdr, python==3.12]
    - [python-telegram-bot==13.15, standard-imghdr==3.13.0, as_of==2024-11-01]
verified: {date: 2027-01-02, digest: "a07d94af7b933dfa"}
