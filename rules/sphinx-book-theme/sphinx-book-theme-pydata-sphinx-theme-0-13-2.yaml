title: sphinx-book-theme 1.0.0 imports a private function that pydata-sphinx-theme 0.13.2 moved
when: {sphinx-book-theme: "==1.0.0", pydata-sphinx-theme: ">=0.13.2"}
breaks: import
symptom: "cannot import name '_get_theme_options' from 'pydata_sphinx_theme'"
date: 2023-03-29
references: [https://github.com/executablebooks/sphinx-book-theme/pull/714]
reproduce:
  python: "3.11"
  as_of: 2023-03-30
  probe: |
    import sphinx_book_theme
  fails:
    - [sphinx-book-theme==1.0.0, pydata-sphinx-theme==0.13.2]
  passes:
    - [sphinx-book-theme==1.0.1, pydata-sphinx-theme==0.13.3]
    - [sphinx-book-theme==1.0.0, pydata-sphinx-theme==0.13.1]
verified: {date: 2027-01-02, digest: "dc6eb93d5f8e5ab4"}
