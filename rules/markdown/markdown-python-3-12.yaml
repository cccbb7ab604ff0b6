title: Markdown 3.2.2 to 3.3.4 reads entry points as a dict, which Python 3.12 ended
when: {markdown: ">=3.2.2,<3.3.5", python: ">=3.12"}
breaks: import
symptom: "AttributeError: 'EntryPoints' object has no attribute 'get'"
date: 2023-10-02
references: [https://python-markdown.github.io/changelog/]
reproduce:
  python: "3.12"
  as_of: 2023-10-01
  with: [setuptools<80]
  probe: import markdown
  fails: [[markdown==3.3.4], [markdown==3.2.2]]
  passes: [[markdown==3.2.1], [markdown==3.3.6], [markdown==3.3.4, python==3.11]]
verified: {date: 2027-01-02, digest: "1c79326577bbb31b"}
