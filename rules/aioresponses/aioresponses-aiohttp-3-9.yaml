title: aioresponses before 0.7.6 gives responses a mock writer that aiohttp 3.9 tries to await
when: {aioresponses: "<0.7.6", aiohttp: ">=3.9"}
breaks: main
uses: [aioresponses]
symptom: "TypeError: object Mock can't be used in 'await' expression"
date: 2023-11-18
references: [https://github.com/pnuckowski/aioresponses/commit/e8d1f885265f]
reproduce:
  python: "3.11"
  as_of: 2023-11-20
  with: [setuptools<80, packaging]
  probe: |
    import aiohttp, aioresponses, asyncio
    async def main():
        with aioresponses.aioresponses() as mock:
            mock.get("http://demo.invalid/", body="a")
            async with aiohttp.ClientSession() as session:
                async with session.get("http://demo.invalid/") as response:
                    await response.text()
    asyncio.run(main())
  fails: [[aioresponses==0.7.4, aiohttp==3.9.0], [aioresponses==0.7.5, aiohttp==3.9.0]]
  passes: [[aioresponses==0.7.6, aiohttp==3.9.0, as_of==2023-11-22], [aioresponses==0.7.4, aiohttp==3.8.6]]
verified: {date: 2027-01-02, digest: "c0edeb41a457c397"}
