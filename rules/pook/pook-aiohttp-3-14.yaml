title: pook builds aiohttp responses without an argument that aiohttp 3.14 requires
when: {pook: "*", aiohttp: ">=3.14"}
breaks: feature
uses: ["pook aiohttp"]
symptom: "TypeError: ...__init__() missing 1 required keyword-only argument: 'stream_writer'"
date: 2026-06-01
references: [https://github.com/h2non/pook/issues/184]
reproduce:
  python: "3.12"
  as_of: 2026-06-03
  probe: |
    import aiohttp, asyncio, pook
    async def main():
        async with aiohttp.ClientSession() as session:
            await session.get("http://api.invalid/")
    with pook.use():
        pook.get("http://api.invalid/").reply(200)
        asyncio.run(main())
  fails: [[pook==2.1.6, aiohttp==3.14.0]]
  passes: [[pook==2.1.6, aiohttp==3.13.5]]
verified: {date: 2027-01-02, digest: "5f439cb1e79a49f2"}
