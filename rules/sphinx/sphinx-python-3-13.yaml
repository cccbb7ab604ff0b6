title: Sphinx before 6.2 imports imghdr, which Python 3.13 removed
when: {sphinx: "<6.2", python: ">=3.13", standard-imghdr: absent}
breaks: main
uses: ["sphinx"]
symptom: "No module named 'imghdr'"
date: 2024-10-07
references: [https://github.com/sphinx-doc/sphinx/issues/10440]
reproduce:
  python: "3.13"
  as_of: 2024-10-10
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("project = 'demo'")
    Path("index.rst").write_text("Demo\n====\n\nText")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx==6.1.3]]
  passes: [[sphinx==6.2.0], [sphinx==6.1.3, python==3.12], [sphinx==6.1.3, standard-imghdr==3.13.0]]
verified: {date: 2027-01-02, digest: "a9d9524adfee3da9"}
