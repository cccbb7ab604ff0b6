title: Telethon before 1.42 cannot create a client outside a running event loop on Python 3.14
when: {telethon: "<1.42", python: ">=3.14"}
breaks: main
uses: [telethon]
symptom: "RuntimeError: There is no current event loop in thread 'MainThread'"
date: 2025-10-07
references: [https://github.com/sw1tch3roo/tg-message-lifeguard/issues/14]
reproduce:
  python: "3.14"
  as_of: 2025-10-29
  probe: |
    from telethon import TelegramClient
    TelegramClient(None, 1, "hash")
  fails:
    - [telethon==1.31.1]
    - [telethon==1.41.2]
  passes:
    - [telethon==1.42.0, as_of==2025-11-05]
    - [telethon==1.41.2, python==3.13]
verified: {date: 2027-01-02, digest: "1f0131eafa0ec575"}
