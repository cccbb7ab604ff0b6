import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def resolve(envdoctor, project, index):
    """`check --resolve` of these lines, with the rules in team/."""
    (project / "team").mkdir()

    def run(*lines, python="3.11", flags=(), name="requirements.txt", **options):
        (project / name).write_text("".join(f"{line}\n" for line in lines))
        target = ("--python-version", python, "--platform", "linux") if python else ()
        return envdoctor(
            "check", name, "--resolve", "--rules", "team", "--format", "json", *target, *flags, **options
        )

    return run


@pytest.fixture
def add_sdist(index):
    def add(name, version, files):
        path = index.folder / f"{name}-{version}.tar.gz"
        path.parent.mkdir(exist_ok=True)
        with tarfile.open(path, "w:gz") as archive:
            for member, text in files.items():
                info = tarfile.TarInfo(f"{name}-{version}/{member}")
                info.size = len(text.encode())
                archive.addfile(info, io.BytesIO(text.encode()))
        index.projects.setdefault(name, []).append(
            {"filename": path.name, "url": f"/files/{path.name}", "hashes": {}}
        )

    return add


class Scripted(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers))
        status, headers, body = self.server.answer(self)
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Start a loopback server whose `answer(request)` gives a status, headers and a body."""
    servers = []

    def start(answer):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Scripted)
        server.answer, server.seen, server.host = answer, [], f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.host}/simple"
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
