title: pymdown-extensions passes no file name to Pygments 2.20, and code blocks are lost
when: {pymdown-extensions: "<10.21.2", pygments: "==2.20.*"}
breaks: main
uses: ["~pymdownx.highlight", "~pymdownx.superfences", "pymdownx"]
effect: wrong-result
symptom:
  - "the code block was not rendered"
  - "'NoneType' object has no attribute 'replace'"
date: 2026-03-29
references: [https://github.com/bids-standard/bids-specification/pull/2438]
reproduce:
  python: "3.11"
  as_of: 2026-03-31
  probe: |
    import markdown
    html = markdown.markdown("```python\nx = 1\n```", extensions=["pymdownx.highlight", "pymdownx.superfences"])
    assert "<pre" in html, "the code block was not rendered"
  fails: [[pymdown-extensions==10.21, pygments==2.20.0]]
  passes:
    - [pymdown-extensions==10.21.2, pygments==2.20.0]
    - [pymdown-extensions==10.21, pygments==2.19.2]
    - [pymdown-extensions==10.21, pygments==2.21.0, as_of==2026-08-19]
verified: {date: 2027-01-02, digest: "1b60aa024eff35ee"}
