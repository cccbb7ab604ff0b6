title: The fake socket of HTTPretty refuses the shutdown attribute that urllib3 2.3 reads
when: {httpretty: "*", urllib3: ">=2.3"}
breaks: main
uses: ["httpretty ~https://"]
symptom: "UnmockedError: Failed to socket.shutdown because because a real socket does not exist"
date: 2024-12-22
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.11"
  as_of: 2024-12-24
  with: [requests]
  probe: |
    import httpretty, requests
    with httpretty.enabled(allow_net_connect=False):
        httpretty.register_uri("GET", "https://api.invalid/", body="ok")
        requests.get("https://api.invalid/")
  fails: [[httpretty==1.1.4, urllib3==2.3.0]]
  passes: [[httpretty==1.1.4, urllib3==2.2.3]]
verified: {date: 2027-01-02, digest: "9249fbddeea0c57e"}
