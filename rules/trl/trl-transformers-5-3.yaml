title: TRL before 0.29 takes its optional packages for installed, since transformers 5.3 answers with a tuple
when: {trl: "<0.29", transformers: ">=5.3"}
breaks: feature
uses: ["trl.DPOTrainer", "trl.GRPOTrainer"]
symptom:
  - "No module named 'mergekit'"
  - "No module named 'llm_blender'"
  - "No module named 'weave'"
  - "No module named 'vllm'"
date: 2026-03-04
references: [https://github.com/huggingface/trl/pull/5129]
reproduce:
  python: "3.11"
  as_of: 2026-03-20
  with: [torch==2.9.1]
  probe: from trl import DPOTrainer
  fails: [[trl==0.24.0, transformers==5.3.0], [trl==0.28.0, transformers==5.3.0]]
  passes: [[trl==0.29.0, transformers==5.3.0], [trl==0.24.0, transformers==5.2.0]]
verified: {date: 2027-01-02, digest: "5ff086828da74380"}
