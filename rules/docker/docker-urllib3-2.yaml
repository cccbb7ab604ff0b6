title: docker before 6.1 cannot reach the daemon's socket with urllib3 2
when: {docker: "<6.1", urllib3: ">=2.0.2"}
breaks: main
uses: [docker.from_env, docker.DockerClient, docker.APIClient, testcontainers]
symptom: "TypeError: ...request() got an unexpected keyword argument 'chunked'"
date: 2023-05-03
references: [https://github.com/docker/docker-py/issues/3113]
reproduce:
  python: "3.10"
  as_of: 2023-05-10
  probe: |
    import docker, http.server, os, socketserver, threading
    class Ping(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nOK")
    path = os.path.abspath("d.sock")
    threading.Thread(target=socketserver.UnixStreamServer(path, Ping).serve_forever, daemon=True).start()
    assert docker.APIClient("unix://" + path, version="1.41").ping()
  fails: [[docker==6.0.1, urllib3==2.0.2]]
  passes: [[docker==6.1.0, urllib3==2.0.2], [docker==6.0.1, urllib3==1.26.18, as_of==2023-10-19]]
verified: {date: 2027-01-02, digest: "91d652f9cd8131c0"}
