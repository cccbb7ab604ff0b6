title: Async fixtures of pytest-asyncio before 0.21.2 read FixtureDef.unittest, which pytest 8.2 removed
when: {pytest-asyncio: ">=0.20.2,<0.21.2", pytest: ">=8.2"}
breaks: feature
uses: [pytest_asyncio.fixture, "pytest.fixture pytest.mark.asyncio", "~pytest_asyncio.fixture"]
symptom: "AttributeError: 'FixtureDef' object has no attribute 'unittest'"
date: 2024-04-27
references: [https://github.com/pytest-dev/pytest/issues/12269]
reproduce:
  python: "3.11"
  as_of: 2024-04-29
  probe: |
    import pytest, pytest_asyncio
    @pytest_asyncio.fixture
    async def one(): return 1
    @pytest.mark.asyncio
    async def test_it(one): pass
    if __name__ == "__main__":
        raise SystemExit(pytest.main(["-q", __file__]))
  fails: [[pytest-asyncio==0.21.1, pytest==8.2.0], [pytest-asyncio==0.20.2, pytest==8.2.0]]
  passes:
    - [pytest-asyncio==0.21.2, pytest==8.2.0, as_of==2024-05-01]
    - [pytest-asyncio==0.20.1, pytest==8.2.0]
    - [pytest-asyncio==0.21.1, pytest==8.1.2]
verified: {date: 2027-01-02, digest: "dc13a7f8ef1feb2d"}
