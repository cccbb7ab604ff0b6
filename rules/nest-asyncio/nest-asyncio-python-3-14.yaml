title: nest-asyncio hides the current task on Python 3.14, so timeouts and task groups fail
when: {nest-asyncio: "*", python: ">=3.14"}
breaks: main
uses: [nest_asyncio.apply]
symptom: "RuntimeError: Timeout should be used inside a task"
date: 2025-10-07
references: [https://github.com/ib-api-reloaded/ib_async/issues/200]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    import asyncio, nest_asyncio
    nest_asyncio.apply()
    async def main():
        async with asyncio.timeout(1):
            pass
    asyncio.run(main())
  fails: [[nest-asyncio==1.6.0]]
  passes: [[nest-asyncio==1.6.0, python==3.13]]
verified: {date: 2027-01-02, digest: "b74ed486c31c0be6"}
