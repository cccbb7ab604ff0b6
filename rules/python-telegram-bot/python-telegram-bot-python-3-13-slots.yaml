title: python-telegram-bot from 20.5 and before 21 sets an attribute that Updater has no slot for, which Python 3.13 refuses
when: {python-telegram-bot: ">=20.5,<21", python: ">=3.13"}
breaks: main
uses: [telegram.ext]
symptom: "AttributeError: 'Updater' object has no attribute '_Updater__polling_cleanup_cb'"
date: 2024-10-07
references: [https://github.com/python-telegram-bot/python-telegram-bot/issues/4127]
reproduce:
  python: "3.13"
  as_of: 2024-10-20
  probe: |
    from telegram.ext import ApplicationBuilder
    ApplicationBuilder().token("1:a").build()
  fails:
    - [python-telegram-bot==20.5]
    - [python-telegram-bot==20.8]
  passes:
    - [python-telegram-bot==20.4]
    - [python-telegram-bot==21.0]
    - [python-telegram-bot==20.8, python==3.12]
verified: {date: 2027-01-02, digest: "30d4adab57f01d3c"}
