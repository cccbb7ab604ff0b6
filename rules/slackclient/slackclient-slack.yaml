title: The distributions slackclient and slack both install slack, and one hides or overwrites the other
exclusive: [slackclient, slack]
breaks: main
uses: [slack]
symptom: ["AttributeError: module 'slack' has no attribute", "ImportError: cannot import name '...' from 'slack'"]
date: 2019-04-29
references: [https://github.com/slackapi/python-slack-sdk/issues/610]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: |
    import slack
    slack.WebClient
  fails: [[slackclient==2.9.4, slack==0.0.2]]
  passes: [[slackclient==2.9.4]]
verified: {date: 2027-01-02, digest: "8b8f43e9a31eaafa"}
