title: pip-tools before 7.5.2 reads use_pep517, which pip 25.3 removed
when: {pip-tools: "<7.5.2", pip: ">=25.3"}
breaks: main
uses: [piptools, "~pip-compile"]
symptom: "AttributeError: 'InstallRequirement' object has no attribute 'use_pep517'"
date: 2025-10-25
references: [https://pip.pypa.io/en/stable/news/, https://github.com/pypa/pip-tools/releases]
reproduce:
  python: "3.12"
  as_of: 2025-10-27
  probe: |
    from pip._internal.req.constructors import install_req_from_line
    from piptools.utils import copy_install_requirement
    copy_install_requirement(install_req_from_line("six"))
  fails: [[pip-tools==7.5.1, pip==25.3]]
  passes: [[pip-tools==7.5.2, pip==25.3, as_of==2025-11-14], [pip-tools==7.5.1, pip==25.2.post1, as_of==2026-10-20]]
verified: {date: 2027-01-02, digest: "7a502a65ca4961ff"}
