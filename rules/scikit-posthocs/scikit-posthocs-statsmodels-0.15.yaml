title: scikit-posthocs imports multipletests from a module that statsmodels 0.15 removed it from
when: {scikit-posthocs: "<0.16.1", statsmodels: ">=0.15"}
breaks: import
symptom: "ImportError: cannot import name 'multipletests' from 'statsmodels.sandbox.stats.multicomp'"
date: 2026-08-27
references: [https://github.com/AllenInstitute/AllenSDK/issues/2783]
reproduce:
  python: "3.12"
  as_of: 2026-09-10
  probe: import scikit_posthocs
  fails: [[scikit-posthocs==0.16.0, statsmodels==0.15.0]]
  passes: [[scikit-posthocs==0.16.0, statsmodels==0.14.6], [scikit-posthocs==0.16.1, statsmodels==0.15.0]]
verified: {date: 2027-01-02, digest: "70bd5ca981d230ae"}
