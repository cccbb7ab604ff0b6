title: flake8-isort 3.0.0 and older import SortImports, which isort 5 removed
when: {flake8-isort: "<3.0.1", isort: ">=5"}
breaks: import
symptom: "ImportError: cannot import name 'SortImports' from 'isort'"
date: 2020-07-04
references: [https://github.com/gforcada/flake8-isort/issues/115]
reproduce:
  python: "3.9"
  as_of: 2022-08-10
  with: [toml]
  probe: |
    import flake8_isort
  fails:
    - [flake8-isort==3.0.0, isort==5.0.0]
  passes:
    - [flake8-isort==3.0.1]
    - [flake8-isort==3.0.0, isort==4.3.21]
    - [flake8-isort==4.0.0, isort==5.0.0]
verified: {date: 2027-01-02, digest: "06b19b3973633094"}
