title: aiohttp-jinja2 before 1.5 uses jinja2.contextfunction, which Jinja2 3.1 removed
when: {aiohttp-jinja2: "<1.5", jinja2: ">=3.1"}
breaks: import
symptom: "AttributeError: module 'jinja2' has no attribute 'contextfunction'"
date: 2022-03-24
references: [https://github.com/pallets/jinja/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2022-03-26
  probe: import aiohttp_jinja2
  fails: [[aiohttp-jinja2==1.4.2, jinja2==3.1.0]]
  passes: [[aiohttp-jinja2==1.5, jinja2==3.1.0], [aiohttp-jinja2==1.4.2, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "4f99b163c083c454"}
