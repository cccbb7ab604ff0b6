title: google-genai uses any aiohttp that it finds, and its error handling needs a class from 3.10.10
when: {google-genai: ">=1.28", aiohttp: "<3.10.10"}
breaks: feature
uses: ["google.genai .aio"]
symptom: "AttributeError: module aiohttp has no attribute ClientConnectorDNSError"
date: 2025-07-30
references: [https://github.com/googleapis/python-genai/issues/2016]
advice: It hides the real error of any asynchronous request that fails.
reproduce:
  python: "3.12"
  as_of: 2025-08-02
  probe: |
    import asyncio, socket, aiohttp
    from google import genai
    def refuse(*args, **kwargs):
        raise LookupError
    async def main():
        aiohttp.ClientSession._request = socket.getaddrinfo = socket.socket.connect = refuse
        client = genai.Client(api_key="none")
        try:
            await client.aio.models.generate_content(model="m", contents="hi")
        except LookupError:
            pass
    asyncio.run(main())
  fails:
    - [google-genai==1.28.0, aiohttp==3.10.9]
    - [google-genai==3.12.0, aiohttp==3.10.9, as_of==2026-12-18]
  passes: [[google-genai==1.27.0, aiohttp==3.10.9], [google-genai==1.28.0, aiohttp==3.10.10]]
verified: {date: 2027-01-02, digest: "529747ed487e7cb9"}
