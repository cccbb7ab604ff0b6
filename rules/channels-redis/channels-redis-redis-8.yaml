title: channels-redis waits five seconds for a message, which is the socket timeout that redis 8 sets by default
when: {channels-redis: "*", redis: ">=8"}
breaks: main
uses: ["~channels_redis.core.RedisChannelLayer", channels_redis.core]
symptom: "TimeoutError: Timeout reading from"
date: 2026-05-28
references: [https://github.com/django/channels_redis/issues/422, https://github.com/redis/redis-py/issues/4091]
advice: Setting socket_timeout to None in the layer's hosts also cures it.
reproduce:
  python: "3.12"
  as_of: 2026-05-30
  probe: |
    import asyncio
    from channels_redis.core import RedisChannelLayer
    async def idle_server(reader, writer):
        while head := await reader.readline():
            words = [await reader.readexactly(int((await reader.readline())[1:]) + 2) for _ in range(int(head[1:]))]
            if words[0].startswith(b"HELLO"):
                writer.write(b"%1\r\n+proto\r\n:3\r\n")
            elif not words[0].startswith(b"BZPOPMIN"):
                writer.write(b"+OK\r\n")
    async def main():
        server = await asyncio.start_server(idle_server, "127.0.0.1", 0)
        layer = RedisChannelLayer(hosts=[server.sockets[0].getsockname()])
        done, _ = await asyncio.wait([asyncio.create_task(layer.receive("chat"))], timeout=7)
        for task in done:
            task.result()
    asyncio.run(main())
  fails: [[channels-redis==4.3.0, redis==8.0.0]]
  passes: [[channels-redis==4.3.0, redis==7.4.1, as_of==2026-06-07]]
verified: {date: 2027-01-02, digest: "3bc7ada111202e40"}
