title: python-slugify and unicode-slugify both install the package slugify, and overwrite each other
exclusive: [python-slugify, unicode-slugify]
breaks: main
uses: [slugify]
symptom: "TypeError: slugify() got an unexpected keyword argument"
date: 2017-12-06
references: [https://github.com/PrefectHQ/prefect/issues/6945, https://github.com/mozilla/unicode-slugify/issues/27]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: |
    from slugify import slugify
    slugify("A b", lowercase=False)
  fails: [[python-slugify==8.0.4, unicode-slugify==0.1.5]]
  passes: [[python-slugify==8.0.4]]
verified: {date: 2027-01-02, digest: "bc00878dfd6379a2"}
