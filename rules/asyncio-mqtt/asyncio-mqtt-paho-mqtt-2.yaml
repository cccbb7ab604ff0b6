title: asyncio-mqtt builds its client in a way that paho-mqtt 2 no longer supports
when: {asyncio-mqtt: "*", paho-mqtt: ">=2"}
breaks: main
uses: [asyncio_mqtt]
symptom: "TypeError: ...__init__() missing 1 required positional argument: 'callback_api_version'"
date: 2024-02-10
references: [https://github.com/eclipse-paho/paho.mqtt.python/blob/master/ChangeLog.txt]
reproduce:
  python: "3.11"
  as_of: 2024-02-12
  probe: |
    import asyncio, asyncio_mqtt
    async def main():
        asyncio_mqtt.Client("broker.invalid")
    asyncio.run(main())
  fails: [[asyncio-mqtt==0.16.2, paho-mqtt==2.0.0]]
  passes: [[asyncio-mqtt==0.16.2, paho-mqtt==1.6.1]]
verified: {date: 2027-01-02, digest: "aa6bf635faaecbbb"}
