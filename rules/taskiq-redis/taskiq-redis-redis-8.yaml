title: The ListQueueBroker of taskiq-redis waits on an empty queue past the socket timeout that redis 8 sets by default
when: {taskiq-redis: "*", redis: ">=8"}
breaks: feature
uses: [taskiq_redis.ListQueueBroker]
symptom: "TimeoutError: Timeout reading from"
date: 2026-05-28
references: [https://github.com/taskiq-python/taskiq-redis/issues/127]
advice: Passing socket_timeout=None to the broker also cures it.
reproduce:
  python: "3.12"
  as_of: 2026-07-14
  probe: |
    import asyncio
    from taskiq_redis import ListQueueBroker
    async def empty_queue(reader, writer):
        while head := await reader.readline():
            words = [await reader.readexactly(int((await reader.readline())[1:]) + 2) for _ in range(int(head[1:]))]
            if words[0].startswith(b"HELLO"):
                writer.write(b"%1\r\n+proto\r\n:3\r\n")
            elif not words[0].startswith(b"BRPOP"):
                writer.write(b"+OK\r\n")
    async def main():
        server = await asyncio.start_server(empty_queue, "127.0.0.1", 0)
        broker = ListQueueBroker("redis://127.0.0.1:%d" % server.sockets[0].getsockname()[1])
        done, _ = await asyncio.wait([asyncio.ensure_future(anext(broker.listen()))], timeout=7)
        for task in done:
            task.result()
    asyncio.run(main())
  fails:
    - [taskiq-redis==1.2.3, redis==8.0.0]
  passes:
    - [taskiq-redis==1.2.2, redis==7.4.1]
verified: {date: 2027-01-02, digest: "55124daa8d228c75"}
