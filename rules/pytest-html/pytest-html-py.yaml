title: pytest-html before 3.2 imports py.xml without requiring py, which pytest 7.2 stopped installing
when: {pytest-html: "<3.2", py: absent}
breaks: main
uses: [pytest]
symptom: "ModuleNotFoundError: No module named 'py.xml'; 'py' is not a package"
date: 2022-10-25
references: [https://github.com/spack/spack/pull/38989]
reproduce:
  python: "3.10"
  as_of: 2022-10-26
  with: [pytest==7.2.0]
  probe: import pytest, pytest_html.plugin
  fails: [[pytest-html==3.1.1]]
  passes: [[pytest-html==3.2.0], [pytest-html==3.1.1, py==1.11.0]]
verified: {date: 2027-01-02, digest: "b5caa595de954bbe"}
