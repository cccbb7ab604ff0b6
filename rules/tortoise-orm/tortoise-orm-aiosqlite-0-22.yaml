title: Tortoise ORM before 0.25.3 starts a SQLite connection as a thread, which it no longer is in aiosqlite 0.22
when: {tortoise-orm: "<0.25.3", aiosqlite: ">=0.22"}
breaks: feature
uses: ["tortoise ~sqlite"]
symptom: "AttributeError: 'Connection' object has no attribute 'start'"
date: 2025-12-13
references: [https://github.com/tortoise/tortoise-orm/issues/2044]
reproduce:
  python: "3.12"
  as_of: 2025-12-15
  with: [typing-extensions, anyio]
  probe: |
    import asyncio
    from tortoise import Tortoise, connections
    async def main():
        await Tortoise.init(db_url="sqlite://:memory:", modules={"models": ["__main__"]})
        await connections.get("default").execute_query("select 1")
        await Tortoise.close_connections()
    asyncio.run(main())
  fails:
    - [tortoise-orm==0.24.2, aiosqlite==0.22.0]
    - [tortoise-orm==0.25.2, aiosqlite==0.22.0, as_of==2025-12-16]
    - [tortoise-orm==0.25.1, aiosqlite==0.22.0]
    - [tortoise-orm==0.25.1, aiosqlite==0.22.1, as_of==2025-12-23]
  passes:
    - [tortoise-orm==0.25.3, aiosqlite==0.22.0, as_of==2025-12-24]
    - [tortoise-orm==0.25.1, aiosqlite==0.21.0]
verified: {date: 2027-01-02, digest: "0ad44f211d37b2e5"}
