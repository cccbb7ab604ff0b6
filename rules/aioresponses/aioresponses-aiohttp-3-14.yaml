title: aioresponses builds responses without an argument that aiohttp 3.14 requires
when: {aioresponses: "*", aiohttp: ">=3.14"}
breaks: main
uses: [aioresponses]
symptom: "TypeError: ...__init__() missing 1 required keyword-only argument: 'stream_writer'"
date: 2026-06-01
references: [https://github.com/pnuckowski/aioresponses/issues/289]
reproduce:
  python: "3.12"
  as_of: 2026-06-03
  probe: |
    import aiohttp, asyncio
    from aioresponses import aioresponses
    async def main():
        with aioresponses() as mock:
            mock.get("http://api.invalid/")
            async with aiohttp.ClientSession() as session:
                await session.get("http://api.invalid/")
    asyncio.run(main())
  fails: [[aioresponses==0.7.8, aiohttp==3.14.0]]
  passes: [[aioresponses==0.7.8, aiohttp==3.13.5]]
verified: {date: 2027-01-02, digest: "e806ce2b6ddc64e5"}
