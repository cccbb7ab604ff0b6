title: gym 0.18 to 0.21 declares opencv-python>=3. with a stray dot, which setuptools 67 refuses
when: {gym: ">=0.18,<0.22"}
breaks: install
symptom: "error in gym setup command: 'extras_require' must be a dictionary"
date: 2023-01-27
references: [https://github.com/openai/gym/issues/3202, https://github.com/HumanCompatibleAI/imitation/issues/759]
advice: It can still be built by pip before 24.1, with setuptools 65.5.0 and wheel 0.38.
reproduce:
  python: "3.9"
  as_of: 2023-08-01
  probe: import gym
  fails: [[gym==0.21.0]]
  passes: [[gym==0.22.0], [gym==0.17.3]]
verified: {date: 2027-01-02, digest: "c11deefbfae255f8"}
