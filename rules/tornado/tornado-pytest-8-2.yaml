title: pytest 8.2 cannot collect the AsyncTestCase of Tornado before 6.4.1
when: {tornado: "<6.4.1", pytest: ">=8.2"}
breaks: feature
uses: [tornado.testing, "~AsyncTestCase"]
symptom: "AttributeError: '...' object has no attribute 'runTest'"
date: 2024-04-27
references: [https://github.com/pytest-dev/pytest/issues/12263]
reproduce:
  python: "3.9"
  as_of: 2024-04-29
  probe: |
    import pathlib, pytest
    pathlib.Path("test_it.py").write_text("""
    from tornado import testing
    class TestIt(testing.AsyncTestCase):
        def test_it(self): pass
    """)
    raise SystemExit(pytest.main(["-q"]))
  fails: [[tornado==6.4, pytest==8.2.0]]
  passes: [[tornado==6.4.1, pytest==8.2.0, as_of==2024-06-08], [tornado==6.4, pytest==8.1.2]]
verified: {date: 2027-01-02, digest: "8d00827671828da7"}
