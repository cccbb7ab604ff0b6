title: pip-tools before 6.6.1 imports pip._internal.cli.progress_bars.BAR_TYPES, which pip 22.1 removed
when: {pip-tools: "<6.6.1", pip: ">=22.1"}
breaks: main
uses: [piptools]
symptom: "ImportError: cannot import name 'BAR_TYPES' from 'pip._internal.cli.progress_bars'"
date: 2022-05-11
references: [https://github.com/jazzband/pip-tools/pull/1607]
reproduce:
  python: "3.10"
  as_of: 2022-05-13
  probe: |
    from piptools.scripts.compile import cli
    open("requirements.in", "w").close()
    cli(["--dry-run", "-q"])
  fails: [[pip-tools==6.6.0, pip==22.1]]
  passes: [[pip-tools==6.6.1, pip==22.1, as_of==2022-05-15], [pip-tools==6.6.0, pip==22.0.4]]
verified: {date: 2027-01-02, digest: "fabbf4911cba5a82"}
