title: pytest-sugar before 0.9.6 uses the library py, which pytest 7.2 no longer brings in
when: {pytest-sugar: "<0.9.6", py: absent}
breaks: main
uses: [pytest]
symptom: "AttributeError: module 'py' has no attribute 'std'"
date: 2022-10-25
references: [https://github.com/Teemu/pytest-sugar/commit/2a659dd7ff7f]
reproduce:
  python: "3.11"
  as_of: 2022-10-28
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("def test_it(): pass")
    raise SystemExit(pytest.main(["-q", "--force-sugar"]))
  fails: [[pytest-sugar==0.9.5]]
  passes: [[pytest-sugar==0.9.6, as_of==2022-11-07], [pytest-sugar==0.9.5, py==1.11.0]]
verified: {date: 2027-01-02, digest: "70324b0b8bf08f83"}
