title: Hydra gives argparse a lazy help text, which Python 3.14 refuses
when: {hydra-core: "*", python: ">=3.14"}
breaks: main
uses: ["hydra.main"]
symptom: "ValueError: badly formed help string"
date: 2025-10-07
references: [https://github.com/pwhofman/probly/issues/395]
advice: No stable release mends this. Use Python 3.13 or older.
reproduce:
  python: "3.14"
  as_of: 2026-12-01
  probe: |
    import hydra
    hydra.main(config_path=None)(lambda config: None)()
  fails: [[hydra-core==1.3.8]]
  passes: [[hydra-core==1.3.8, python==3.13]]
verified: {date: 2027-01-02, digest: "bb43c76329a1b2e6"}
