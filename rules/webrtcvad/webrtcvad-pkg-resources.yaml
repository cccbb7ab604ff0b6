title: webrtcvad imports pkg_resources, which setuptools 82 removed
when: {webrtcvad: "*", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/mbailey/voicemode/pull/255, https://github.com/wiseman/py-webrtcvad/pull/87]
advice: The fork webrtcvad-wheels does without it.
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import webrtcvad
  fails: [[webrtcvad==2.0.10, setuptools==82.0.0]]
  passes: [[webrtcvad==2.0.10, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "0ef11b7f0c6870ff"}
