title: Tweepy before 4.15 imports imghdr, which Python 3.13 removed
when: {tweepy: "<4.15", standard-imghdr: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imghdr'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import tweepy
  fails: [[tweepy==4.14.0, no standard-imghdr]]
  passes:
    - [tweepy==4.15.0, no standard-imghdr, as_of==2025-01-17]
    - [tweepy==4.14.0, no standard-imghdr, python==3.12]
    - [tweepy==4.14.0, standard-imghdr==3.13.0, as_of==2024-11-01]
verified: {date: 2027-01-02, digest: "b578c08c21fc0e2d"}
