title: nbsphinx-link before 1.4 imports docutils.utils.error_reporting, which docutils 0.22 removed
when: {nbsphinx-link: "<1.4", docutils: ">=0.22"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'docutils.utils.error_reporting'"
date: 2025-07-29
references: [https://github.com/vidartf/nbsphinx-link/issues/25]
reproduce:
  python: "3.12"
  as_of: 2025-07-31
  probe: import nbsphinx_link
  fails: [[nbsphinx-link==1.3.1, docutils==0.22]]
  passes: [[nbsphinx-link==1.4.0, docutils==0.22, as_of==2026-05-27], [nbsphinx-link==1.3.1, docutils==0.21.2]]
verified: {date: 2027-01-02, digest: "fb003069d48389fe"}
