title: pytest-pylint takes a hook argument that pytest 9.1 removed
when: {pytest-pylint: "*", pytest: ">=9.1"}
breaks: feature
uses: ["~--pylint"]
symptom: "Argument(s) {'path'} are declared in the hookimpl but can not be found in the hookspec"
date: 2026-06-13
references: [https://github.com/carsongee/pytest-pylint/issues/197]
reproduce:
  python: "3.12"
  as_of: 2026-06-15
  probe: |
    import pytest
    raise SystemExit(pytest.main(["--pylint", "--collect-only"]))
  fails: [[pytest-pylint==0.21.0, pytest==9.1.0]]
  passes: [[pytest-pylint==0.21.0, pytest==9.0.3]]
verified: {date: 2027-01-02, digest: "48a44b1acd584493"}
