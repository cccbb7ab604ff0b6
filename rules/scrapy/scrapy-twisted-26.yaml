title: The HTTP downloader of Scrapy before 2.13.4 imports a private function that Twisted 26.4 removed
when: {scrapy: "<2.13.4", twisted: ">=26.4"}
breaks: main
uses: [scrapy]
symptom: "ImportError: cannot import name '_setAcceptableProtocols' from 'twisted.internet._sslverify'"
date: 2026-05-11
references: [https://github.com/scrapy/scrapy/pull/7142]
reproduce:
  python: "3.12"
  as_of: 2026-05-20
  probe: |
    import scrapy.core.downloader.handlers.http11
  fails:
    - [scrapy==2.13.3, twisted==26.4.0]
    - [scrapy==2.11.2, twisted==26.4.0]
  passes:
    - [scrapy==2.13.4]
    - [scrapy==2.13.3, twisted==25.5.0]
    - [scrapy==2.16.0, twisted==26.4.0]
verified: {date: 2027-01-02, digest: "cac72496b5e76df5"}
