title: cloup before 3.0.6 calls make_metavar without the context that Click 8.2 requires
when: {cloup: "<3.0.6", click: ">=8.2"}
breaks: feature
uses: ["cloup.argument help="]
symptom: "TypeError: ...make_metavar() missing 1 required positional argument: 'ctx'"
date: 2025-05-10
references: [https://github.com/janluke/cloup/pull/186]
reproduce:
  python: "3.12"
  as_of: 2025-05-12
  probe: |
    import cloup
    cloup.command()(cloup.argument("name", help="A name")(lambda name: None))(["--help"])
  fails: [[cloup==3.0.5, click==8.2.0]]
  passes: [[cloup==3.0.6, click==8.2.0], [cloup==3.0.5, click==8.1.8]]
verified: {date: 2027-01-02, digest: "bc32c0c22513f16e"}
