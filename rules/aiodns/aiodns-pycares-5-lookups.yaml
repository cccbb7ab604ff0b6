title: aiodns before 3.4 passes its callback by position, which pycares 5 refuses, so no name resolves
when: {aiodns: "<3.4", pycares: ">=5"}
breaks: main
uses: [aiodns, aiohttp]
symptom:
  - "TypeError: Channel.get...() takes ... positional arguments but ... were given"
  - "TypeError: Channel.getaddrinfo() takes"
date: 2025-12-10
references: [https://github.com/bb-Ricardo/netbox-sync/pull/487, https://github.com/oyvindwe/connectlife-ha/pull/565]
fixes: [["pycares<5"], ["aiodns>=3.6.1"]]
reproduce:
  python: "3.12"
  as_of: 2025-12-15
  probe: |
    import aiodns, asyncio
    async def main():
        await aiodns.DNSResolver().getaddrinfo("127.0.0.1")
    asyncio.run(main())
  fails: [[aiodns==3.2.0, pycares==5.0.0], [aiodns==3.3.0, pycares==5.0.0]]
  passes: [[aiodns==3.6.1], [aiodns==3.2.0, pycares==4.11.0]]
verified: {date: 2027-01-02, digest: "84016545d468752c"}
