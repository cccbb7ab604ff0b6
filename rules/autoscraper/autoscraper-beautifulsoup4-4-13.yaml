title: AutoScraper finds nothing with Beautiful Soup 4.13, where an empty attribute no longer matches an absent one
when: {autoscraper: "*", beautifulsoup4: ">=4.13"}
breaks: main
uses: ["autoscraper"]
symptom: "AssertionError: []"
date: 2025-02-02
references: [https://github.com/alirezamika/autoscraper/pull/111]
effect: wrong-result
reproduce:
  python: "3.11"
  as_of: 2025-03-01
  probe: |
    from autoscraper import AutoScraper
    html = "<html><body><ul><li>Apple</li><li>Pear</li><li>Plum</li></ul></body></html>"
    scraper = AutoScraper()
    scraper.build(html=html, wanted_list=["Apple"])
    found = scraper.get_result_similar(html=html, contain_sibling_leaves=True)
    assert found == ["Apple", "Pear", "Plum"], found
  fails:
    - [autoscraper==1.1.14, beautifulsoup4==4.13.0]
    - [autoscraper==1.1.14, beautifulsoup4==4.15.0, as_of==2027-01-01]
  passes:
    - [autoscraper==1.1.14, beautifulsoup4==4.12.3]
verified: {date: 2027-01-02, digest: "c8467a88b297660d"}
