title: python-telegram-bot before 22.4 expects an event loop to exist when it starts, and Python 3.14 creates none
when: {python-telegram-bot: "<22.4", python: ">=3.14"}
breaks: main
uses: [telegram .run_polling, telegram .run_webhook]
symptom: "RuntimeError: There is no current event loop in thread 'MainThread'"
date: 2025-10-07
references: [https://github.com/python-telegram-bot/python-telegram-bot/issues/4874]
reproduce:
  python: "3.14"
  as_of: 2025-10-20
  probe: |
    from telegram.ext import Application, ApplicationBuilder
    class Offline(Application):
        async def initialize(self):
            raise SystemExit(0)
    ApplicationBuilder().application_class(Offline).token("1:a").build().run_polling()
  fails:
    - [python-telegram-bot==21.0.1]
    - [python-telegram-bot==22.3]
  passes:
    - [python-telegram-bot==22.4]
    - [python-telegram-bot==21.10, python==3.13]
verified: {date: 2027-01-02, digest: "b8c8284609b53948"}
