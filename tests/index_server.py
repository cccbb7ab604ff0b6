"""A package index on the loopback address."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.wheels import build_wheel


class LocalIndex:
    def __init__(self, folder):
        self.folder, self.projects, self.requests = folder, {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.index = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/simple"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def add(self, name, version, files=None, *, uploaded="2020-01-01", yanked=False, **metadata):
        wheel = build_wheel(self.folder, name, version, files, **metadata)
        entry = {
            "filename": wheel.name,
            "url": f"/files/{wheel.name}",
            "hashes": {"sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()},
            "size": wheel.stat().st_size,
            "requires-python": metadata.get("requires_python") or None,
            "upload-time": f"{uploaded}T12:00:00Z",
            "yanked": yanked,
        }
        self.projects.setdefault(name, []).append(entry)
        return wheel

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server.index
        index.requests.append(self.path)
        kind, _, name = self.path.strip("/").partition("/")
        if kind == "simple" and name in index.projects:
            page = {"meta": {"api-version": "1.1"}, "name": name, "files": index.projects[name]}
            self._send(
                200, json.dumps(page).encode(), {"Content-Type": "application/vnd.pypi.simple.v1+json"}
            )
        elif kind == "files" and (index.folder / name).is_file():
            self._send_file((index.folder / name).read_bytes())
        else:
            self._send(404, b"", {})

    do_HEAD = do_GET

    def _send_file(self, data):
        span = re.fullmatch(r"bytes=(\d*)-(\d*)", self.headers.get("Range", ""))
        if not span:
            return self._send(200, data, {"Accept-Ranges": "bytes"})
        start = int(span[1]) if span[1] else max(0, len(data) - int(span[2]))
        end = min(int(span[2]), len(data) - 1) if span[1] and span[2] else len(data) - 1
        return self._send(206, data[start : end + 1], {"Content-Range": f"bytes {start}-{end}/{len(data)}"})

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass
