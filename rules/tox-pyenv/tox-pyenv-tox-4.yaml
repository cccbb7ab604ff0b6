title: tox-pyenv imports tox.hookimpl, which tox 4 removed
when: {tox-pyenv: "*", tox: ">=4"}
breaks: import
symptom: "ImportError: cannot import name 'hookimpl' from 'tox'"
date: 2022-12-07
references: [https://github.com/tox-dev/tox-pyenv/blob/master/README.md]
reproduce:
  python: "3.10"
  as_of: 2022-12-09
  with: [py]
  probe: import tox_pyenv
  fails: [[tox-pyenv==1.1.0, tox==4.0.0]]
  passes: [[tox-pyenv==1.1.0, tox==3.28.0, as_of==2022-12-19]]
verified: {date: 2027-01-02, digest: "6a5969fd8b326638"}
