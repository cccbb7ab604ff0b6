title: pytest-factoryboy from 2.4 and before 2.8 reads a private attribute of fixtures that pytest 8.4 removed
when: {pytest-factoryboy: ">=2.4,<2.8", pytest: ">=8.4"}
breaks: main
uses: [pytest_factoryboy, pytest]
symptom: "AttributeError: 'FixtureFunctionDefinition' object has no attribute '__pytest_wrapped__'"
date: 2025-06-02
references: [https://github.com/pytest-dev/pytest-factoryboy/pull/233]
reproduce:
  python: "3.12"
  as_of: 2025-06-05
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("""
    import dataclasses, factory, pytest_factoryboy
    @dataclasses.dataclass
    class Book:
        title: str
    @pytest_factoryboy.register
    class BookFactory(factory.Factory):
        title = "a"
        class Meta:
            model = Book
    def test_it(book): pass
    """)
    raise SystemExit(pytest.main(["-q", "--tb=line"]))
  fails:
    - [pytest-factoryboy==2.4.0, pytest==8.4.0]
    - [pytest-factoryboy==2.7.0, pytest==8.4.0]
    - [pytest-factoryboy==2.7.0, pytest==9.2.0, as_of==2026-10-27]
  passes:
    - [pytest-factoryboy==2.3.1, pytest==8.4.0]
    - [pytest-factoryboy==2.8.0, pytest==8.4.0, as_of==2025-06-28]
    - [pytest-factoryboy==2.7.0, pytest==8.3.5]
verified: {date: 2027-01-02, digest: "e678a18b6cd0acc9"}
