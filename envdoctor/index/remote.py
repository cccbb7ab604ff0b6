"""A file on an index, read in the pieces that are asked for."""

import io
from typing import IO, TYPE_CHECKING

from envdoctor.index.pages import local_path
from envdoctor.index.releases import File
from envdoctor.index.transport import IndexUnavailable, Response, Transport, origin_of

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

SMALLEST_PIECE = 128 * 2**10
LARGEST_READ_AHEAD = 8 * 2**20
MAX_DOWNLOAD_BYTES = 2**30
UNCOMPRESSED = {"Accept-Encoding": "identity"}


def open_file(file: File, transport: Transport) -> IO[bytes]:
    path = local_path(file.url)
    return open(path, "rb") if path else io.BufferedReader(_RemoteFile(file, transport))


def read_start(file: File, transport: Transport, limit: int) -> bytes:
    if path := local_path(file.url):
        with open(path, "rb") as stream:
            return stream.read(limit)
    return _found(file, transport.get(file.url, UNCOMPRESSED, limit)).body


def _found(file: File, response: Response) -> Response:
    if response.status not in (200, 206):
        where = origin_of(file.url)
        raise IndexUnavailable(f"the index at {where} does not give {file.filename} (HTTP {response.status})")
    return response


class _RemoteFile(io.RawIOBase):
    """Uses range requests. A server that ignores them sends the whole file, which is then kept."""

    def __init__(self, file: File, transport: Transport) -> None:
        self._file, self._transport = file, transport
        self._pieces: list[tuple[int, bytes]] = []
        self._position = self._size = 0
        self._read_ahead = SMALLEST_PIECE
        # A zip's directory is at its end. Some servers refuse a range that is counted from there.
        tail = f"{max(0, file.size - SMALLEST_PIECE)}-" if file.size else f"-{SMALLEST_PIECE}"
        self._fetch(tail)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("seek before the start")
        self._position = position
        return position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        if self._position >= self._size:
            return 0
        data = self._held(len(view)) or self._fetch_ahead(len(view))
        view[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _held(self, count: int) -> bytes:
        for start, data in reversed(self._pieces):
            if start <= self._position < start + len(data):
                return data[self._position - start : self._position - start + count]
        return b""

    def _fetch_ahead(self, count: int) -> bytes:
        """Reads that follow each other fetch ever more, so a whole wheel takes few requests."""
        start, data = self._pieces[-1]
        follows = 0 <= self._position - start - len(data) < self._read_ahead
        self._read_ahead = min(2 * self._read_ahead, LARGEST_READ_AHEAD) if follows else SMALLEST_PIECE
        end = min(self._position + max(count, self._read_ahead), self._size)
        self._fetch(f"{self._position}-{end - 1}")
        return self._held(count)

    def _fetch(self, span: str) -> None:
        response = self._get({"Range": f"bytes={span}"})
        served, _, size = response.headers.get("content-range", "").removeprefix("bytes ").partition("/")
        start = served.partition("-")[0]
        if response.status == 206 and start.isdecimal() and size.isdecimal():
            self._pieces.append((int(start), response.body))
            self._size = int(size)
        else:
            whole = response if response.status == 200 else _found(self._file, self._get({}))
            self._pieces, self._size = [(0, whole.body)], len(whole.body)

    def _get(self, headers: dict[str, str]) -> Response:
        return self._transport.get(self._file.url, UNCOMPRESSED | headers, MAX_DOWNLOAD_BYTES)
