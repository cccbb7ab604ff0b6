# The markers keep the trials from downloading torch and triton, which the build does not need.
title: openai-whisper before 20250625 builds with pkg_resources, which setuptools 82 removed
when: {openai-whisper: "<20250625"}
build_constraints: ["setuptools<82"]
breaks: install
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/openmpf/openmpf/issues/2048, https://github.com/collabora/WhisperLive/pull/419]
reproduce:
  python: "3.11"
  as_of: 2026-02-15
  with: ["torch==2.9.1; python_version<'3'", "triton==3.5.1; python_version<'3'", "numba==0.62.1; python_version<'3'"]
  force: true
  fails: [[openai-whisper==20240930]]
  passes: [[openai-whisper==20250625], [openai-whisper==20240930, build setuptools<82]]
verified: {date: 2027-01-02, digest: "133402666c6dfc4b"}
