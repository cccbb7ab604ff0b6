title: Scrapy before 2.10.1 calls reactor._handleSignals, which Twisted 23.8 removed
when: {scrapy: "<2.10.1", twisted: ">=23.8"}
breaks: main
uses: [scrapy]
symptom: "AttributeError: 'EPollReactor' object has no attribute '_handleSignals'"
date: 2023-08-28
references: [https://github.com/twisted/twisted/blob/HEAD/NEWS.rst, https://docs.scrapy.org/en/latest/news.html]
reproduce:
  python: "3.10"
  as_of: 2023-08-30
  probe: |
    from scrapy.crawler import CrawlerProcess
    from scrapy.utils.ossignal import install_shutdown_handlers
    install_shutdown_handlers(print)
  fails: [[scrapy==2.10.0, twisted==23.8.0]]
  passes: [[scrapy==2.10.1, as_of==2023-09-01], [scrapy==2.10.0, twisted==22.10.0]]
verified: {date: 2027-01-02, digest: "b205d91772f6d73c"}
