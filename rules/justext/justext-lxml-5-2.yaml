title: jusText, and so trafilatura, imports lxml.html.clean, which lxml 5.2 moved to a project of its own
when: {justext: "<5.1", lxml: ">=5.2", lxml-html-clean: absent}
breaks: import
symptom: "lxml.html.clean module is now a separate project lxml_html_clean"
date: 2024-03-31
references: [https://github.com/adbar/trafilatura/issues/835, https://github.com/adbar/trafilatura/pull/535]
advice: Newer releases ask for lxml[html_clean], which an old pip fails to install.
reproduce:
  python: "3.11"
  as_of: 2024-04-05
  probe: import justext
  fails: [[justext==3.0.0, lxml==5.2.0], [justext==4.0.1, lxml==6.2.1, as_of==2027-01-01, no lxml-html-clean]]
  passes:
    - [justext==3.0.0, lxml==5.2.0, lxml-html-clean==0.1.1]
    - [justext==3.0.0, lxml==5.1.0]
    - [justext==5.1.0, lxml==6.2.1, as_of==2027-01-01, no lxml-html-clean]
verified: {date: 2027-01-02, digest: "8124c776a986f027"}
