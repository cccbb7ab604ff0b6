title: With aiosqlite 0.22, SQLAlchemy before 2.0.46 leaves a thread running, so the program never exits
when: {sqlalchemy: ">=2.0.38,<2.0.46", aiosqlite: ">=0.22"}
breaks: feature
uses: ["~sqlite+aiosqlite"]
effect: hang
symptom: "Timed out"
date: 2025-12-13
references: [https://github.com/omnilib/aiosqlite/issues/369, https://github.com/sqlalchemy/sqlalchemy/issues/13039]
advice: Awaiting engine.dispose() before the program ends also avoids it.
reproduce:
  python: "3.12"
  as_of: 2026-01-25
  with: [greenlet]
  timeout: 30
  probe: |
    import asyncio
    from sqlalchemy.ext.asyncio import create_async_engine
    engine = create_async_engine("sqlite+aiosqlite:///shop.db")
    async def main():
        async with engine.connect():
            pass
    asyncio.run(main())
  fails: [[sqlalchemy==2.0.45, aiosqlite==0.22.0], [sqlalchemy==2.0.38, aiosqlite==0.22.1]]
  passes:
    - [sqlalchemy==2.0.46, aiosqlite==0.22.0]
    - [sqlalchemy==2.0.45, aiosqlite==0.21.0]
    - [sqlalchemy==2.0.37, aiosqlite==0.22.0]
verified: {date: 2027-01-02, digest: "55483968d0e62043"}
