title: SQLAlchemy from 2.0.23 and before 2.0.50 pings asynchronous MySQL connections with an argument missing when PyMySQL 1.2 is installed
when: {sqlalchemy: ">=2.0.23,<2.0.50", pymysql: ">=1.2"}
breaks: feature
uses: ["pool_pre_ping= ~mysql+aiomysql", "pool_pre_ping= ~mysql+asyncmy"]
symptom: "missing ... required ...argument: 'reconnect'"
date: 2026-05-19
references: [https://github.com/sqlalchemy/sqlalchemy/issues/13306]
reproduce:
  python: "3.12"
  as_of: 2026-05-21
  with: [greenlet, aiomysql]
  probe: |
    import inspect, types
    from sqlalchemy.dialects.mysql.aiomysql import AsyncAdapt_aiomysql_connection as Adapter
    from sqlalchemy.ext.asyncio import create_async_engine
    engine = create_async_engine("mysql+aiomysql://", pool_pre_ping=True)
    ping = lambda *args: inspect.signature(Adapter.ping).bind(None, *args)
    engine.dialect.do_ping(types.SimpleNamespace(ping=ping))
  fails: [[sqlalchemy==2.0.49, pymysql==1.2.0], [sqlalchemy==2.0.23, pymysql==1.2.0]]
  passes:
    - [sqlalchemy==2.0.50, pymysql==1.2.0, as_of==2026-05-26]
    - [sqlalchemy==2.0.22, pymysql==1.2.0]
    - [sqlalchemy==2.0.49, pymysql==1.1.3]
verified: {date: 2027-01-02, digest: "0375c797cba065fd"}
