"""Summaries on disk, one bundle for each release, shared by every environment that has it."""

import functools
import marshal
import zlib
from typing import cast

from envdoctor import cache
from envdoctor.errors import InputError
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.source.summary import Summary, decoded, function_code, summarise
from envdoctor.text import read_bytes

MAX_SOURCE_BYTES = 8 * 2**20
UNREAD = b"\0"  # stands for the content of a file that cannot be read, and does not parse
Digest = tuple[int, int]
Bundle = dict[tuple[Digest, int], bytes]  # by the file's content, and a function's line or 0 for the module


def content(path: str, limit: int = MAX_SOURCE_BYTES) -> bytes:
    try:
        return read_bytes(path, limit)
    except InputError:
        return UNREAD


def digest(data: bytes) -> Digest:
    return len(data), zlib.crc32(data)


def packed_summary(path: str, python: tuple[int, ...]) -> tuple[Digest, bytes]:
    data = content(path)
    summary = summarise(decoded(data), python)
    return digest(data), marshal.dumps(summary and tuple(summary))


class Store:
    """Entries are found by content, so an edited file never meets its old summary."""

    def __init__(self, python: tuple[int, ...], *, refresh: bool = False) -> None:
        self.python, self.refresh = python, refresh
        self.bundles: dict[str, Bundle] = {}
        self.changed: set[str] = set()
        self.digests: dict[str, Digest] = {}
        self.text = functools.lru_cache(64)(lambda path: decoded(content(path)))
        self.lines = functools.lru_cache(64)(lambda path: self.text(path).split("\n"))

    def has(self, release: str, path: str) -> bool:
        return self._key(path, 0) in self._bundle(release)

    def add(self, release: str, source: Digest, packed: bytes, line: int = 0) -> None:
        self._bundle(release)[source, line] = packed
        self.changed.add(release)

    def summary(self, release: str, path: str) -> Summary | None:
        if not self.has(release, path):
            self.digests[path], packed = packed_summary(path, self.python)
            self.add(release, self.digests[path], packed)
        fields = marshal.loads(self._bundle(release)[self._key(path, 0)])
        return Summary(*fields) if fields else None

    def function(self, release: str, path: str, first: int, last: int) -> Node | None:
        if packed := self._bundle(release).get(self._key(path, first)):
            return cast(Node | None, marshal.loads(packed))
        lines = self.lines(path)
        code = function_code(lines, first, last) if first <= len(lines) else None
        self.add(release, self.digests[path], marshal.dumps(code), first)
        return code

    def save(self) -> None:
        for release in self.changed:
            cache.store("summaries", (release, self.python), self._worth_keeping(self.bundles[release]))
        self.changed.clear()

    def _worth_keeping(self, bundle: Bundle) -> Bundle:
        """Code that is being edited leaves old summaries behind, which go once they are the most."""
        seen = set(self.digests.values())
        current = {key: packed for key, packed in bundle.items() if key[0] in seen}
        return current if len(bundle) > 2 * len(current) + 20_000 else bundle

    def _key(self, path: str, line: int) -> tuple[Digest, int]:
        if path not in self.digests:
            self.digests[path] = digest(content(path))
        return self.digests[path], line

    def _bundle(self, release: str) -> Bundle:
        if release not in self.bundles:
            stored = None if self.refresh else cache.load("summaries", (release, self.python))
            self.bundles[release] = cast(Bundle, stored or {})
        return self.bundles[release]
