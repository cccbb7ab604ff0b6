title: subliminal 2.3 and 2.4 cannot write the unset defaults of click 8.3 to a configuration file
when: {subliminal: ">=2.3,<2.5", click: ">=8.3"}
breaks: feature
uses: ["subliminal.cli.generate_default_config"]
symptom: "Unable to convert an object of <enum 'Sentinel'> to a TOML item"
date: 2025-09-18
references: [https://github.com/Diaoul/subliminal/issues/1318]
reproduce:
  python: "3.12"
  as_of: 2026-03-01
  with: [setuptools==79.0.1]
  probe: |
    import subliminal.cli
    if hasattr(subliminal.cli, "generate_default_config"):  # new in 2.3
        subliminal.cli.generate_default_config()
  fails:
    - [subliminal==2.3.2, click==8.3.0]
    - [subliminal==2.4.0, click==8.3.1]
  passes:
    - [subliminal==2.5.0, click==8.3.1]
    - [subliminal==2.3.2, click==8.2.1]
    - [subliminal==2.2.1, click==8.3.1]
verified: {date: 2027-01-02, digest: "d3e008aa93bc5968"}
