title: Jinja2 before 3.0 imports soft_unicode, which MarkupSafe 2.1 removed
when: {jinja2: "<3", markupsafe: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'soft_unicode' from 'markupsafe'"
date: 2022-02-18
references: [https://github.com/pallets/jinja/issues/1601]
reproduce:
  python: "3.9"
  as_of: 2022-02-20
  probe: import jinja2
  fails: [[jinja2==2.11.3, markupsafe==2.1.0]]
  passes: [[jinja2==3.0.0, markupsafe==2.1.0], [jinja2==2.11.3, markupsafe==2.0.1]]
verified: {date: 2027-01-02, digest: "f1f06d5dfc94e065"}
