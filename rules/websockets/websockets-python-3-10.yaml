title: websockets before 10.0 passes loop= to asyncio primitives, which Python 3.10 removed
when: {websockets: "<10", python: ">=3.10"}
breaks: main
uses: [websockets]
symptom: "TypeError: As of 3.10, the *loop* parameter was removed from Lock() since it is no longer necessary"
date: 2021-10-04
references:
  - https://docs.python.org/3/whatsnew/3.10.html#removed
  - https://websockets.readthedocs.io/en/stable/project/changelog.html
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    import asyncio, websockets
    async def main():
        websockets.WebSocketClientProtocol()
    asyncio.run(main())
  fails: [[websockets==9.1]]
  passes: [[websockets==10.0], [websockets==9.1, python==3.9]]
verified: {date: 2027-01-02, digest: "b3f0a22047a159b2"}
