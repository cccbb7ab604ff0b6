title: rich-click before 1.8.6 calls make_metavar without the context that click 8.2 requires
when: {rich-click: "<1.8.6", click: ">=8.2"}
breaks: main
uses: ["rich_click"]
symptom: "make_metavar() missing 1 required positional argument: 'ctx'"
date: 2025-05-10
references: [https://github.com/ewels/rich-click/issues/223]
reproduce:
  python: "3.11"
  as_of: 2025-05-12
  probe: |
    import rich_click as click
    click.command()(click.option("--count", default=1)(lambda count: None))(["--help"])
  fails: [[rich-click==1.8.5, click==8.2.0]]
  passes: [[rich-click==1.8.6, click==8.2.0], [rich-click==1.8.5, click==8.1.8]]
verified: {date: 2027-01-02, digest: "9e9a90d565b0bc54"}
