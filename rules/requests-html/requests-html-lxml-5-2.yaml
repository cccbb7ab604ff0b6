title: requests-html imports lxml.html.clean, which lxml 5.2 moved to a separate distribution
when: {requests-html: ">=0.8.1", lxml: ">=5.2", lxml-html-clean: absent}
breaks: import
symptom: "lxml.html.clean module is now a separate project lxml_html_clean"
date: 2024-03-31
references: [https://github.com/psf/requests-html/issues/569]
reproduce:
  python: "3.11"
  as_of: 2024-04-10
  probe: import requests_html
  fails:
    - [requests-html==0.10.0, lxml==5.2.0]
    - [requests-html==0.8.1, lxml==5.2.0]
  passes:
    - [requests-html==0.10.0, lxml==5.1.1]
    - [requests-html==0.10.0, lxml==5.2.0, lxml-html-clean==0.1.1]
    - [requests-html==0.8.0, lxml==5.2.0]
verified: {date: 2027-01-02, digest: "0294197cce80ae69"}
