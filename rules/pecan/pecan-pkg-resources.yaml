title: The commands of Pecan before 1.8 import pkg_resources, which setuptools 82 removed
when: {pecan: "<1.8", setuptools: [absent, ">=82"]}
breaks: feature
uses: [pecan.commands, pecan.scaffolds]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/pecan/pecan/pull/171]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: |
    from pecan.commands import CommandRunner
    CommandRunner()
  fails: [[pecan==1.5.1, setuptools==82.0.0], [pecan==1.7.0, setuptools==82.0.0], [pecan==1.5.1, no setuptools]]
  passes: [[pecan==1.8.0, setuptools==82.0.0, as_of==2026-03-14], [pecan==1.5.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "8bf12e8133e11b29"}
