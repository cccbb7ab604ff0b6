title: pytest-lazy-fixture reads CallSpec2.funcargs, which pytest 8 removed, so parametrized tests are not collected
when: {pytest-lazy-fixture: "*", pytest: ">=8"}
breaks: main
uses: [pytest.mark.parametrize, pytest.lazy_fixture, pytest_lazyfixture]
symptom:
  - "AttributeError: 'CallSpec2' object has no attribute 'funcargs'"
  - "AttributeError: 'CallSpec' object has no attribute 'funcargs'"
date: 2024-01-27
references: [https://github.com/TvoroG/pytest-lazy-fixture/issues/65]
advice: pytest-lazy-fixture is abandoned. pytest-lazy-fixtures replaces it.
reproduce:
  python: "3.11"
  as_of: 2024-01-29
  probe: |
    import pytest
    @pytest.mark.parametrize("n", [1])
    def test_it(n): pass
    if __name__ == "__main__":
        raise SystemExit(pytest.main(["-q", __file__]))
  fails: [[pytest-lazy-fixture==0.6.3, pytest==8.0.0]]
  passes: [[pytest-lazy-fixture==0.6.3, pytest==7.4.4]]
verified: {date: 2027-01-02, digest: "55c51b9d8d8daa4f"}
