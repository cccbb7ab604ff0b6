title: Scrapy before 2.6.3 reads SSL.SSLv3_METHOD, which pyOpenSSL 22.1 removed
when: {scrapy: "<2.6.3", pyopenssl: ">=22.1"}
breaks: main
uses: [scrapy]
symptom: "AttributeError: module 'OpenSSL.SSL' has no attribute 'SSLv3_METHOD'"
date: 2022-09-25
references: [https://pyopenssl.org/en/stable/changelog.html, https://docs.scrapy.org/en/latest/news.html]
reproduce:
  python: "3.9"
  as_of: 2022-09-27
  probe: import scrapy.core.downloader.tls
  fails: [[scrapy==2.6.2, pyopenssl==22.1.0]]
  passes: [[scrapy==2.6.3, pyopenssl==22.1.0, as_of==2022-09-29], [scrapy==2.6.2, pyopenssl==22.0.0]]
verified: {date: 2027-01-02, digest: "4934a1bb161a3395"}
