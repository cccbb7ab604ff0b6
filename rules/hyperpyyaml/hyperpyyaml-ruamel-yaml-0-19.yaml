title: HyperPyYAML 1.2.2, and so SpeechBrain, builds a loader that lacks the max_depth that ruamel.yaml 0.19 reads
when: {hyperpyyaml: "==1.2.2", ruamel-yaml: ">=0.19"}
breaks: main
uses: ["hyperpyyaml", "speechbrain", "cosyvoice"]
symptom: "AttributeError: 'Loader' object has no attribute 'max_depth'"
date: 2025-12-31
references: [https://github.com/speechbrain/HyperPyYAML/pull/32]
reproduce:
  python: "3.11"
  as_of: 2026-01-05
  probe: |
    from hyperpyyaml import load_hyperpyyaml
    assert load_hyperpyyaml("a: 1") == {"a": 1}
  fails: [[hyperpyyaml==1.2.2, ruamel-yaml==0.19.0]]
  passes: [[hyperpyyaml==1.2.2, ruamel-yaml==0.18.17], [hyperpyyaml==1.2.3], [hyperpyyaml==1.1.0, ruamel-yaml==0.19.0]]
verified: {date: 2027-01-02, digest: "2ab352089c799752"}
