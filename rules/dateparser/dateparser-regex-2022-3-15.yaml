title: dateparser before 1.1.1 uses a replacement pattern that regex 2022.3.15 refuses
when: {dateparser: "<1.1.1", regex: ">=2022.3.15"}
breaks: main
uses: [dateparser]
symptom: "error: bad escape \\d at position 7"
date: 2022-03-15
references: [https://github.com/scrapinghub/dateparser/pull/1046]
reproduce:
  python: "3.10"
  as_of: 2022-03-17
  probe: |
    import dateparser
    dateparser.parse("2 days ago")
  fails: [[dateparser==1.1.0, regex==2022.3.15]]
  passes: [[dateparser==1.1.1, as_of==2022-03-19], [dateparser==1.1.0, regex==2022.3.2]]
verified: {date: 2027-01-02, digest: "323cc614831552b1"}
