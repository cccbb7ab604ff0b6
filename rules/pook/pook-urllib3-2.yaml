title: The fake responses of pook before 1.2 cannot be read by urllib3 2
when: {pook: "<1.2", urllib3: ">=2"}
breaks: main
uses: ["pook urllib3", "pook requests"]
symptom: "TypeError: sequence item 0: expected str instance, bool found"
date: 2023-04-26
references: [https://github.com/h2non/pook/issues/86]
reproduce:
  python: "3.11"
  as_of: 2024-01-15
  probe: |
    import socket, pook, urllib3
    own = socket.socket()
    own.bind(("127.0.0.1", 0))
    url = "http://127.0.0.1:%d/" % own.getsockname()[1]
    pook.on()
    mock = pook.post(url, reply=200)
    http = urllib3.PoolManager(headers={"User-Agent": "foo"})
    assert http.request("POST", url).status == 200
  fails:
    - [pook==1.1.1, urllib3==2.0.3]
  passes:
    - [pook==1.2.0, urllib3==2.0.3]
    - [pook==1.1.1, urllib3==1.26.18]
verified: {date: 2027-01-02, digest: "572fc44c7a5362bc"}
