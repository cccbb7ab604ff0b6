"""A loopback index that shows uv one stub for each release that the target could install.

With `--no-build` on a real index, uv would quietly fall back to an old release to avoid an sdist,
and so resolve to something that no installer gets. Here it needs one run, and sees no credentials.
"""

import contextlib
import json
import secrets
import socketserver
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import quote, unquote

from envdoctor.index.client import Index, Release
from envdoctor.model import Target
from envdoctor.resolving.stubs import rejected_lines, stub_filename, stub_metadata


class Mirror(socketserver.ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False
    request_queue_size = 128

    def __init__(
        self,
        index: Index,
        target: Target,
        offered: Callable[[str], list[Release]],
        strict: Callable[[str], bool],
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.index, self.target, self.offered, self.strict = index, target, offered, strict
        self.failure: Exception | None = None
        self._secret = secrets.token_hex(8)  # keeps other users of the machine from a private index
        self._stubs: dict[str, Release] = {}

    @contextlib.contextmanager
    def serving(self) -> Iterator[str]:
        """Gives the URL of the index."""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{self.server_address[1]}/{self._secret}"
        finally:
            self.shutdown()
            self.server_close()

    def answer(self, path: str) -> str | None:
        match unquote(path).split("/"):
            case ["", self._secret, name, ""]:
                return self._listing(name)
            case ["", self._secret, _, filename] if filename in self._stubs:
                return self._metadata(self._stubs[filename])
        return None

    def _listing(self, name: str) -> str | None:
        if not self.index.releases(name):
            return None
        files = []
        for release in self.offered(name):
            filename = stub_filename(release)
            self._stubs[f"{filename}.metadata"] = release
            link = {"filename": filename, "url": quote(filename), "hashes": {}}
            files.append({**link, "core-metadata": True, "yanked": release.yanked})
        return json.dumps({"meta": {"api-version": "1.0"}, "name": name, "files": files})

    def _metadata(self, release: Release) -> str:
        metadata = self.index.metadata_of(release, self.target)
        refused = self.strict(release.name) and rejected_lines(metadata.requires)
        return stub_metadata(release, metadata) + ("Requires-Dist: ?\n" if refused else "")

    def handle_error(self, request: Any, client_address: Any) -> None:
        """uv hangs up on requests whose answer it no longer needs."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Mirror

    def do_GET(self) -> None:
        try:
            text = self.server.answer(self.path)
        except Exception as error:  # raised again in the thread that runs uv
            self.server.failure = error
            self._send(400, b"")
        else:
            self._send(404 if text is None else 200, (text or "").encode())

    def _send(self, status: int, body: bytes) -> None:
        self.send_response_only(status)
        self.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
