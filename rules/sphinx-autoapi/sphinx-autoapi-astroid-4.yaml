title: sphinx-autoapi before 3.6.1 builds modules without the manager that astroid 4 requires
when: {sphinx-autoapi: "<3.6.1", astroid: ">=4"}
breaks: main
uses: ["~autoapi.extension"]
symptom: "missing 1 required positional argument: 'manager'"
date: 2025-10-05
references: [https://github.com/readthedocs/sphinx-autoapi/issues/536]
reproduce:
  python: "3.12"
  as_of: 2025-10-07
  probe: |
    from autoapi._parser import Parser
    open("conf.py", "w").write("extensions = ['autoapi.extension']\n")
    Parser().parse_file("conf.py")
  fails: [[sphinx-autoapi==3.6.0, astroid==4.0.0]]
  passes: [[sphinx-autoapi==3.6.1], [sphinx-autoapi==3.6.0, astroid==3.3.11]]
verified: {date: 2027-01-02, digest: "0adc1a9201b02ddb"}
