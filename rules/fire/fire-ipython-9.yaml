title: Fire before 0.7.1 builds help with an inspector that needs a theme from IPython 9 on
when: {fire: "<0.7.1", ipython: ">=9"}
breaks: feature
uses: ["fire.Fire"]
symptom: "missing 1 required keyword-only argument: 'theme_name'"
date: 2025-02-28
references: [https://github.com/google/python-fire/issues/587]
reproduce:
  python: "3.11"
  as_of: 2025-03-02
  probe: |
    import fire
    def greet(name):
        pass
    fire.Fire(greet, ["--", "--help"])
  fails: [[fire==0.7.0, ipython==9.0.0]]
  passes: [[fire==0.7.1, ipython==9.0.0, as_of==2025-08-18], [fire==0.7.0, ipython==8.39.0, as_of==2026-03-29]]
verified: {date: 2027-01-02, digest: "0fd0c0c9bd0d6052"}
