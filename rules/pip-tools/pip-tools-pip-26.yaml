title: pip-tools before 7.5.3 reads allow_all_prereleases, which pip 26.0 removed
when: {pip-tools: "<7.5.3", pip: ">=26"}
breaks: main
uses: [piptools, "~pip-compile"]
symptom: "AttributeError: 'PackageFinder' object has no attribute 'allow_all_prereleases'"
date: 2026-01-31
references: [https://pip.pypa.io/en/stable/news/, https://github.com/pypa/pip-tools/releases]
reproduce:
  python: "3.12"
  as_of: 2026-02-02
  probe: |
    from piptools.scripts.compile import cli
    open("requirements.in", "w").close()
    cli(["--no-index", "requirements.in"])
  fails: [[pip-tools==7.5.2, pip==26.0]]
  passes: [[pip-tools==7.5.3, pip==26.0, as_of==2026-02-13], [pip-tools==7.5.2, pip==25.3.post1, as_of==2026-10-20]]
verified: {date: 2027-01-02, digest: "9095dfbaead0f3d5"}
