title: Context.invoke of Click 8.3.0 passes an internal sentinel, not None, for options without a default
when: {click: "==8.3.0"}
breaks: feature
uses: ["click .invoke", "click .forward"]
effect: wrong-result
symptom: "AssertionError: an option without a default got a sentinel"
date: 2025-09-18
references: [https://github.com/pallets/click/pull/3068]
reproduce:
  python: "3.12"
  as_of: 2025-09-20
  probe: |
    import click
    inner = click.command()(click.option("--name")(lambda name: name))
    assert click.Context(inner).invoke(inner) is None, "an option without a default got a sentinel"
  fails: [[click==8.3.0]]
  passes: [[click==8.3.1, as_of==2025-11-17], [click==8.2.1]]
verified: {date: 2027-01-02, digest: "c9fb91e707066018"}
