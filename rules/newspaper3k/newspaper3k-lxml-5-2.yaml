title: newspaper3k imports lxml.html.clean, which lxml 5.2 moved to a project of its own
when: {newspaper3k: "*", lxml: ">=5.2", lxml-html-clean: absent}
breaks: import
symptom: "lxml.html.clean module is now a separate project lxml_html_clean"
date: 2024-03-31
references: [https://github.com/codelucas/newspaper/pull/1012]
reproduce:
  python: "3.11"
  as_of: 2024-04-02
  probe: import newspaper
  fails: [[newspaper3k==0.2.8, lxml==5.2.0]]
  passes: [[newspaper3k==0.2.8, lxml==5.1.1], [newspaper3k==0.2.8, lxml==5.2.0, lxml-html-clean==0.1.1]]
verified: {date: 2027-01-02, digest: "ad23c188c52e3f02"}
