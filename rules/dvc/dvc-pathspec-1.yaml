title: dvc before 3.66 imports pathspec.patterns.gitwildmatch._DIR_MARK, which pathspec 1 removed
when: {dvc: "<3.66", pathspec: ">=1"}
breaks: main
uses: [dvc]
symptom: "ImportError: cannot import name '_DIR_MARK' from 'pathspec.patterns.gitwildmatch'"
date: 2026-01-06
references: [https://github.com/treeverse/dvc/issues/10950]
reproduce:
  python: "3.12"
  as_of: 2026-01-08
  probe: |
    from dvc.ignore import DvcIgnorePatterns
    DvcIgnorePatterns(["a"], "/", "/")
  fails: [[dvc==3.65.0, pathspec==1.0.0]]
  passes: [[dvc==3.66.0], [dvc==3.65.0, pathspec==0.12.1]]
verified: {date: 2027-01-02, digest: "44b6e7e5dbb528f7"}
