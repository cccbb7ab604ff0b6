title: copier before 9.2 imports yamlinclude, which pyyaml-include 2 removed
when: {copier: "<9.2", pyyaml-include: ">=2"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'yamlinclude'"
date: 2024-04-01
references: [https://github.com/copier-org/copier/blob/master/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-04-03
  probe: import copier
  fails: [[copier==9.1.1, pyyaml-include==2.0]]
  passes: [[copier==9.2.0, pyyaml-include==2.0, as_of==2024-04-06], [copier==9.1.1, pyyaml-include==1.4.1]]
verified: {date: 2027-01-02, digest: "fa64d7183ea6462e"}
