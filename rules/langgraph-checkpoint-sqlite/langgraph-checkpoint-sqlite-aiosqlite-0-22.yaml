title: LangGraph's AsyncSqliteSaver calls is_alive, which aiosqlite 0.22 connections no longer have
when: {langgraph-checkpoint-sqlite: "<3.0.3", aiosqlite: ">=0.22"}
breaks: feature
uses: ["langgraph.checkpoint.sqlite.aio"]
symptom: "AttributeError: 'Connection' object has no attribute 'is_alive'"
date: 2025-12-13
references: [https://github.com/langchain-ai/langgraph/issues/6583]
reproduce:
  python: "3.11"
  as_of: 2026-03-01
  probe: |
    import asyncio
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
    async def main():
        async with AsyncSqliteSaver.from_conn_string(":memory:") as saver:
            await saver.setup()
    asyncio.run(main())
  fails: [[langgraph-checkpoint-sqlite==3.0.2, aiosqlite==0.22.0]]
  passes:
    - [langgraph-checkpoint-sqlite==3.0.3, aiosqlite==0.22.0]
    - [langgraph-checkpoint-sqlite==3.0.2, aiosqlite==0.21.0]
verified: {date: 2027-01-02, digest: "90498c0ff9e1140d"}
