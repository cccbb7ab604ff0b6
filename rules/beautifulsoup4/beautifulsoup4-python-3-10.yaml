title: beautifulsoup4 before 4.7.1 uses collections.Callable, which Python 3.10 removed
when: {beautifulsoup4: "<4.7.1", python: ">=3.10"}
breaks: main
uses: [bs4]
symptom: "AttributeError: module 'collections' has no attribute 'Callable'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    import bs4
    bs4.BeautifulSoup("<p>a</p>", "html.parser").find_all("p")
  fails: [[beautifulsoup4==4.6.0], [beautifulsoup4==4.7.0]]
  passes: [[beautifulsoup4==4.7.1], [beautifulsoup4==4.6.0, python==3.9]]
verified: {date: 2027-01-02, digest: "d3fc0b470fa7f328"}
