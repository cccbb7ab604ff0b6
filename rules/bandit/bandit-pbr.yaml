title: Bandit before 1.7.6 imports pbr without requiring it, and newer releases of stevedore no longer bring it in
when: {bandit: "<1.7.6", pbr: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pbr'"
date: 2025-08-25
references: [https://github.com/PyCQA/bandit/issues/735, https://github.com/openvinotoolkit/nncf/pull/3638]
reproduce:
  python: "3.12"
  as_of: 2025-09-01
  probe: import bandit
  fails: [[bandit==1.7.5, no pbr]]
  passes: [[bandit==1.7.6, no pbr], [bandit==1.7.5, pbr==6.1.1]]
verified: {date: 2027-01-02, digest: "05d6a44887c59283"}
