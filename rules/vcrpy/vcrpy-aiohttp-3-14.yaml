title: VCR.py before 8.2 subclasses a mixin that aiohttp 3.14 removed, so no cassette opens
when: {vcrpy: "<8.2", aiohttp: ">=3.14"}
breaks: main
uses: [vcr, pytest.mark.vcr]
symptom: "AttributeError: module 'aiohttp.streams' has no attribute 'AsyncStreamReaderMixin'"
date: 2026-06-01
references: [https://github.com/kevin1024/vcrpy/pull/996]
reproduce:
  python: "3.12"
  as_of: 2026-06-03
  probe: |
    import vcr
    with vcr.use_cassette("tape.yaml"):
        pass
  fails: [[vcrpy==8.1.1, aiohttp==3.14.0]]
  passes: [[vcrpy==8.2.0, aiohttp==3.14.0, as_of==2026-06-17], [vcrpy==8.1.1, aiohttp==3.13.5]]
verified: {date: 2027-01-02, digest: "b8ffdb192c5c408d"}
