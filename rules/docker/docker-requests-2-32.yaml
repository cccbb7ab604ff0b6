title: docker before 7.1 cannot reach the daemon's socket with requests 2.32
when: {docker: "<7.1", requests: ">=2.32.2"}
breaks: main
uses: [docker.from_env, docker.DockerClient, docker.APIClient, testcontainers]
symptom: "Not supported URL scheme http+docker"
date: 2024-05-21
references: [https://github.com/docker/docker-py/issues/3256]
reproduce:
  python: "3.11"
  as_of: 2024-05-23
  probe: |
    import docker, http.server, os, socketserver, threading
    class Ping(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nOK")
    path = os.path.abspath("d.sock")
    threading.Thread(target=socketserver.UnixStreamServer(path, Ping).serve_forever, daemon=True).start()
    assert docker.APIClient("unix://" + path, version="1.41").ping()
  fails: [[docker==7.0.0, requests==2.32.2]]
  passes: [[docker==7.1.0, requests==2.32.2, as_of==2024-05-25], [docker==7.0.0, requests==2.31.0]]
verified: {date: 2027-01-02, digest: "8fbfcd012547ac33"}
