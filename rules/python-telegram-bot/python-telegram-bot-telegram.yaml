title: The distribution telegram overwrites the package that python-telegram-bot installs
exclusive: [python-telegram-bot, telegram]
breaks: main
uses: [telegram]
symptom: "ImportError: cannot import name '...' from 'telegram'"
date: 2017-12-23
references: [https://github.com/python-telegram-bot/python-telegram-bot/issues/2515]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: from telegram import Update
  fails: [[python-telegram-bot==21.2, telegram==0.0.1]]
  passes: [[python-telegram-bot==21.2]]
verified: {date: 2027-01-02, digest: "61170d87a28a8632"}
