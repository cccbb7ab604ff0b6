title: readability-lxml up to 0.8.1 imports lxml.html.clean, which lxml 5.2 moved to a project of its own
when: {readability-lxml: "<=0.8.1", lxml: ">=5.2", lxml-html-clean: absent}
breaks: import
symptom: "lxml.html.clean module is now a separate project lxml_html_clean"
date: 2024-03-31
references: [https://lxml.de/5.2/changes-5.2.0.html]
reproduce:
  python: "3.11"
  as_of: 2024-04-05
  probe: import readability
  fails: [[readability-lxml==0.8.1, lxml==5.2.0]]
  passes:
    - [readability-lxml==0.8.1, lxml==5.2.0, lxml-html-clean==0.1.1]
    - [readability-lxml==0.8.1, lxml==5.1.0]
    - [readability-lxml==0.8.4.1, lxml==5.2.0, as_of==2025-05-03]
verified: {date: 2027-01-02, digest: "6c9fd1c832dbcea9"}
