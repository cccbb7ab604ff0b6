title: Scrapy before 2.13 imports a private name that w3lib 2.5 removed
when: {scrapy: "<2.13", w3lib: ">=2.5"}
breaks: import
symptom: "ImportError: cannot import name '_safe_chars' from 'w3lib.url'"
date: 2026-09-30
references: [https://w3lib.readthedocs.io/en/latest/#changelog, https://docs.scrapy.org/en/latest/news.html]
reproduce:
  python: "3.12"
  as_of: 2026-10-02
  probe: import scrapy
  fails: [[scrapy==2.12.0, w3lib==2.5.0]]
  passes: [[scrapy==2.13.0, w3lib==2.5.0], [scrapy==2.12.0, w3lib==2.4.1]]
verified: {date: 2027-01-02, digest: "7848591875573de8"}
