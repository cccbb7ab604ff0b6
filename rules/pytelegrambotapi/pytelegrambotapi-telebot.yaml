title: telebot before 0.0.5 is another library, and overwrites the package telebot that pyTelegramBotAPI ships
when: {pytelegrambotapi: "*", telebot: "<0.0.5"}
exclusive: [pytelegrambotapi, telebot]
breaks: main
uses: [telebot]
symptom: ["has no attribute 'message_handler'", "ImportError: cannot import name 'types' from 'telebot'"]
date: 2016-01-01
references: [https://github.com/eternnoir/pyTelegramBotAPI/issues/1240]
reproduce:
  python: "3.11"
  as_of: 2024-06-15
  probe: |
    import telebot
    telebot.TeleBot.message_handler
  fails: [[pytelegrambotapi==4.19.1, telebot==0.0.4]]
  passes: [[pytelegrambotapi==4.19.1], [pytelegrambotapi==4.19.1, telebot==0.0.5]]
verified: {date: 2027-01-02, digest: "3e656ecb12f2d0fc"}
