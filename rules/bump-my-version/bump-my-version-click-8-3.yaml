title: bump-my-version from 0.32 and before 1.2.3 takes the marker that click 8.3 gives an unset option for a value
when: {bump-my-version: ">=0.32,<1.2.3", click: ">=8.3"}
breaks: main
uses: [bumpversion, "~bump-my-version"]
symptom: "'Sentinel' object has no attribute"
date: 2025-09-18
references: [https://github.com/pallets/click/issues/3065]
reproduce:
  python: "3.12"
  as_of: 2025-09-18
  probe: |
    import pathlib
    from bumpversion.cli import cli
    pathlib.Path(".bumpversion.toml").write_text('[tool.bumpversion]\ncurrent_version = "1.0.0"\n')
    cli(["bump", "patch"])
  fails:
    - [bump-my-version==1.2.2, click==8.3.0]
    - [bump-my-version==0.32.0, click==8.3.0]
    - [bump-my-version==1.2.2, click==8.5.1]
  passes:
    - [bump-my-version==1.2.3]
    - [bump-my-version==0.31.1, click==8.3.0]
    - [bump-my-version==1.2.2, click==8.2.1]
verified: {date: 2027-01-02, digest: "a7233d7680a920b9"}
