title: OptBinning passes force_all_finite, which scikit-learn 1.8 removed
when: {optbinning: "<0.21.0", scikit-learn: ">=1.8"}
breaks: main
uses: ["optbinning"]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/guillermo-navas-palencia/optbinning/issues/365]
reproduce:
  python: "3.12"
  as_of: 2025-12-13
  probe: |
    import optbinning
    optbinning.OptimalBinning().fit(list(range(40)), [0, 0, 1, 0] * 5 + [1, 1, 0, 1] * 5)
  fails: [[optbinning==0.20.1, scikit-learn==1.8.0], [optbinning==0.20.0, scikit-learn==1.8.0]]
  passes: [[optbinning==0.21.0, scikit-learn==1.8.0], [optbinning==0.20.1, scikit-learn==1.7.2]]
verified: {date: 2027-01-02, digest: "9fceee2efff53133"}
