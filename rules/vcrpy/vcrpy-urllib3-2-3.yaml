title: Responses replayed by VCR.py before 7.0 lack version_string, which urllib3 2.3 reads
when: {vcrpy: "<7", urllib3: ">=2.3"}
breaks: main
uses: [vcr, pytest.mark.vcr]
symptom: "AttributeError: 'VCRHTTPResponse' object has no attribute 'version_string'"
date: 2024-12-22
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.11"
  as_of: 2024-12-24
  with: [requests]
  probe: |
    import http.server, requests, threading, vcr
    server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with vcr.use_cassette("tape.yaml"):
        requests.get(f"http://127.0.0.1:{server.server_port}/")
  fails: [[vcrpy==6.0.2, urllib3==2.3.0]]
  passes: [[vcrpy==7.0.0, urllib3==2.3.0, as_of==2025-01-02], [vcrpy==6.0.2, urllib3==2.2.3]]
verified: {date: 2027-01-02, digest: "e98ead1779da7338"}
