title: pylint-django up to 2.5.2 uses the checker interfaces that Pylint 3 removed
when: {pylint-django: "<=2.5.2", pylint: ">=3"}
breaks: main
uses: ["~pylint_django", pylint_django]
symptom: "AttributeError: module 'pylint.interfaces' has no attribute 'IAstroidChecker'"
date: 2023-10-02
references: [https://github.com/pylint-dev/pylint-django/commit/a833242c1394228ab1444acfb6cff7ee6dfd9634]
reproduce:
  python: "3.11"
  as_of: 2023-10-03
  probe: |
    import pylint_django.plugin
  fails:
    - [pylint-django==2.5.0, pylint==3.0.0]
    - [pylint-django==2.5.2, pylint==3.0.0]
    - [pylint-django==2.5.2, pylint==4.2.1, as_of==2026-12-20]
  passes:
    - [pylint-django==2.5.5, pylint==3.0.0, as_of==2023-10-23]
    - [pylint-django==2.5.2, pylint==2.17.7]
verified: {date: 2027-01-02, digest: "32f86e3e55754af4"}
