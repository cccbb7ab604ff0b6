title: librosa before 0.10.2 imports pkg_resources, which setuptools 82 removed
when: {librosa: "<0.10.2", setuptools: [absent, ">=82"]}
breaks: main
uses: ["librosa"]
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2024-05-20
  probe: import librosa.util.files
  fails: [[librosa==0.10.1, setuptools==82.0.0]]
  passes: [[librosa==0.10.2, setuptools==82.0.0], [librosa==0.10.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "4ee7ce0a36761324"}
