title: Bandit before 1.9.1 uses ast.Num, which Python 3.14 removed, and skips the files that it fails on
when: {bandit: "<1.9.1", python: ">=3.14"}
breaks: main
uses: [bandit]
effect: wrong-result
symptom: "AssertionError: the hard-coded password was not reported"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://github.com/PyCQA/bandit/releases]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    from bandit.core import config, manager
    open("code.py", "w").write("password = 'secret'\n")
    scan = manager.BanditManager(config.BanditConfig(), "file")
    scan.discover_files(["code.py"])
    scan.run_tests()
    assert scan.results, "the hard-coded password was not reported"
  fails: [[bandit==1.8.6]]
  passes: [[bandit==1.9.1, as_of==2025-11-20], [bandit==1.8.6, python==3.13]]
verified: {date: 2027-01-02, digest: "95a3be61b8808207"}
