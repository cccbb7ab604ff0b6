title: databases from 0.5 and before 0.6.2 unpacks result columns in a shape that SQLAlchemy 1.4.42 changed
when: {databases: ">=0.5,<0.6.2", sqlalchemy: ">=1.4.42"}
breaks: main
uses: [databases]
symptom: "ValueError: not enough values to unpack (expected 5, got 4)"
date: 2022-10-16
references: [https://github.com/encode/databases/pull/520]
reproduce:
  python: "3.10"
  as_of: 2022-10-18
  with: [aiosqlite]
  probe: |
    import asyncio, databases
    async def main():
        async with databases.Database("sqlite:///a.db") as db:
            await db.fetch_all("select 1")
    asyncio.run(main())
  fails: [[databases==0.6.1, sqlalchemy==1.4.42], [databases==0.5.0, sqlalchemy==1.4.42]]
  passes: [[databases==0.6.2, as_of==2022-11-09], [databases==0.4.3], [databases==0.6.1, sqlalchemy==1.4.41]]
verified: {date: 2027-01-02, digest: "0bdbfac51a3ece2b"}
