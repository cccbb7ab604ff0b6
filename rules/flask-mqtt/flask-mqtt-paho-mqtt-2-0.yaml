title: flask-mqtt before 1.2.1 builds its client without the callback_api_version that paho-mqtt 2.0.0 asks for
when: {flask-mqtt: ">0.0.11,<1.2.1", paho-mqtt: "==2.0.0"}
breaks: main
uses: [flask_mqtt]
symptom: "TypeError: ...__init__() missing 1 required positional argument: 'callback_api_version'"
date: 2024-02-10
references: [https://github.com/eclipse-paho/paho.mqtt.python/blob/master/ChangeLog.txt]
reproduce:
  python: "3.11"
  as_of: 2024-02-12
  probe: |
    import flask_mqtt
    flask_mqtt.Mqtt()
  fails:
    - [flask-mqtt==1.1.1, paho-mqtt==2.0.0]
  passes:
    - [flask-mqtt==1.2.1, as_of==2024-03-17]
    - [flask-mqtt==1.1.1, paho-mqtt==2.1.0, as_of==2024-05-01]
    - [flask-mqtt==1.1.1, paho-mqtt==1.6.1]
    - [flask-mqtt==0.0.11, paho-mqtt==2.0.0]
verified: {date: 2027-01-02, digest: "b4c9d704382ad03a"}
