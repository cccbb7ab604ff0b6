title: aioresponses from 0.7.3 and before 0.7.7 builds RequestInfo without real_url, which aiohttp 3.11.0 requires
when: {aioresponses: ">=0.7.3,<0.7.7", aiohttp: "==3.11.0"}
breaks: main
uses: [aioresponses]
symptom: "TypeError: ...__new__() missing 1 required positional argument: 'real_url'"
date: 2024-11-13
references: [https://github.com/pnuckowski/aioresponses/pull/262]
reproduce:
  python: "3.11"
  as_of: 2024-11-14
  with: [packaging, setuptools<80]
  probe: |
    import asyncio, aiohttp, aioresponses
    async def main():
        with aioresponses.aioresponses() as mock:
            mock.get("http://127.0.0.1:9/")
            async with aiohttp.ClientSession() as session:
                await session.get("http://127.0.0.1:9/")
    asyncio.run(main())
  fails:
    - [aioresponses==0.7.3, aiohttp==3.11.0]
    - [aioresponses==0.7.6, aiohttp==3.11.0]
  passes:
    - [aioresponses==0.7.2, aiohttp==3.11.0]
    - [aioresponses==0.7.7, aiohttp==3.11.0, as_of==2024-11-15]
    - [aioresponses==0.7.6, aiohttp==3.10.11]
    - [aioresponses==0.7.6, aiohttp==3.11.1]
verified: {date: 2027-01-02, digest: "d1eaa22177079039"}
