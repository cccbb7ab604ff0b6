title: python-binance before 1.0.23 closes a socket with fail_connection, which the client of websockets 14 lacks
when: {python-binance: "<1.0.23", websockets: ">=14"}
breaks: feature
uses: [binance.BinanceSocketManager, binance.ThreadedWebsocketManager, binance.streams]
symptom: "AttributeError: 'ClientConnection' object has no attribute 'fail_connection'"
date: 2024-11-09
references: [https://github.com/sammchardy/python-binance/issues/1478]
reproduce:
  python: "3.11"
  as_of: 2024-11-12
  probe: |
    import asyncio, websockets
    try:
        from binance.streams import ReconnectingWebsocket
    except ImportError:
        from binance.ws.reconnecting_websocket import ReconnectingWebsocket
    async def main():
        async def handler(ws): await asyncio.sleep(1)
        async with websockets.serve(handler, "127.0.0.1", 0) as server:
            async with ReconnectingWebsocket("ws://127.0.0.1:%d/" % list(server.sockets)[0].getsockname()[1], "x"):
                pass
    asyncio.run(main())
  fails:
    - [python-binance==1.0.19, websockets==14.0]
    - [python-binance==1.0.22, websockets==14.0]
    - [python-binance==1.0.16, websockets==14.0]
  passes:
    - [python-binance==1.0.23, websockets==14.0]
    - [python-binance==1.0.22, websockets==13.1]
verified: {date: 2027-01-02, digest: "930bb6409b3b109e"}
