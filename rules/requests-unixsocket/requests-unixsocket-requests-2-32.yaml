title: requests-unixsocket before 0.4 overrides a method that requests 2.32 no longer calls
when: {requests-unixsocket: "<0.4", requests: ">=2.32.2"}
breaks: main
uses: [requests_unixsocket]
symptom: "Not supported URL scheme http+unix"
date: 2024-05-21
references: [https://github.com/psf/requests/issues/6707]
reproduce:
  python: "3.11"
  as_of: 2024-05-23
  with: [urllib3<2]
  probe: |
    import http.server, requests_unixsocket, socketserver, threading
    class Ping(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nOK")
    threading.Thread(target=socketserver.UnixStreamServer("d.sock", Ping).serve_forever, daemon=True).start()
    requests_unixsocket.get("http+unix://d.sock/")
  fails: [[requests-unixsocket==0.3.0, requests==2.32.2]]
  passes:
    - [requests-unixsocket==0.4.0, requests==2.32.2, as_of==2025-03-09]
    - [requests-unixsocket==0.3.0, requests==2.31.0]
verified: {date: 2027-01-02, digest: "7e83a5fd67c39805"}
