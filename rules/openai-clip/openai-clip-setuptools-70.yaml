title: OpenAI's CLIP imports pkg_resources.packaging, which setuptools 70 removed
when: {openai-clip: "*", setuptools: [absent, ">=70"]}
breaks: import
symptom:
  - "cannot import name 'packaging' from 'pkg_resources'"
  - "No module named 'pkg_resources'"
date: 2024-05-21
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1, torchvision==0.24.1]
  probe: import clip
  fails: [[openai-clip==1.0.1, setuptools==70.0.0]]
  passes: [[openai-clip==1.0.1, setuptools==69.5.1]]
verified: {date: 2027-01-02, digest: "0f5effe31c35f418"}
