title: Hatch before 1.16.5 patches propose_interpreters, which virtualenv 21 removed, so it cannot create environments
when: {hatch: "<1.16.5", virtualenv: ">=21"}
breaks: main
uses: [hatch]
symptom: "AttributeError: module 'virtualenv.discovery.builtin' has no attribute 'propose_interpreters'"
date: 2026-02-25
references: [https://github.com/pypa/hatch/issues/2192]
reproduce:
  python: "3.12"
  as_of: 2026-02-27
  probe: |
    import os
    from unittest.mock import Mock
    from hatch.env.virtual import VirtualEnvironment
    environment = Mock(get_interpreter_resolver_env=os.environ.copy)
    VirtualEnvironment._find_existing_interpreter(environment, "python")
  fails: [[hatch==1.16.4, virtualenv==21.0.0]]
  passes: [[hatch==1.16.5, virtualenv==21.0.0, as_of==2026-03-01], [hatch==1.16.4, virtualenv==20.39.1]]
verified: {date: 2027-01-02, digest: "b687b9d57b708927"}
