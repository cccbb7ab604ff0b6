"""A disposable store on disk. Any fault in it is a miss, never another answer."""

import contextlib
import functools
import marshal
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from importlib.util import source_hash  # hashlib would load OpenSSL, a tenth of a warm check
from typing import TypeVar, cast

from envdoctor.text import write_atomically

T = TypeVar("T")
Stamp = tuple[int, int, int] | None

PACKAGE = os.path.dirname(os.path.abspath(__file__))
INSTALLED = os.path.isdir(
    os.path.join(PACKAGE, "bundled_rules")
)  # from a wheel, which changes only as a whole
MAX_BYTES = 2 * 2**30
PRUNE_EVERY_SECONDS = 3600


def folder(*parts: str) -> str:
    """A path inside the cache. Each entry of `folder(kind)` may be deleted on its own."""
    # A folder of our own even under the user's choice, since pruning deletes what it holds.
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    root = os.environ.get("ENVDOCTOR_CACHE_DIR") or os.path.join(home, "envdoctor")
    return os.path.join(root, "envdoctor-1", *parts)


def stamp(path: str) -> Stamp:
    """What changes when a file is edited or replaced, or when a folder gains or loses an entry."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def stamp_of_all(paths: Iterable[str]) -> str:
    """Version 2 of marshal writes equal values alike, and is ten times as fast as `ascii`."""
    return source_hash(marshal.dumps([(path, stamp(path)) for path in paths], 2)).hex()


def digest(key: object) -> str:
    return source_hash(ascii(key).encode()).hex()


def remember(kind: str, key: object, compute: Callable[[], T], *, refresh: bool = False) -> T:
    """What `compute` gave for this key before, or what it gives now. A key is known by its repr."""
    stored = None if refresh else load(kind, key)
    if stored is not None:
        return cast(tuple[T], stored)[0]
    value = compute()
    store(kind, key, (value,))
    return value


def load(kind: str, key: object) -> object:
    try:
        with open(_entry(kind, key), "rb") as file:
            checksum, data = file.read(8), file.read()
    except OSError:
        return None
    return pickle.loads(data) if data and checksum == source_hash(data) else None


def store(kind: str, key: object, value: object) -> None:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    with contextlib.suppress(OSError):
        os.makedirs(folder(), mode=0o700, exist_ok=True)
        os.makedirs(folder(kind), exist_ok=True)
        write_atomically(_entry(kind, key), source_hash(data) + data)
        _prune_when_due()


def _entry(kind: str, key: object) -> str:
    # What an index said is the same for every build, and dear to ask for again.
    build = None if kind.startswith("index-") else _code_version()
    return folder(kind, digest((build, key)))


@functools.cache
def _code_version() -> object:
    """Entries hold the results of envdoctor's own code, so another build must not see them."""
    sources = [__file__]
    for parent, _, files in () if INSTALLED else os.walk(PACKAGE):
        sources += [os.path.join(parent, name) for name in files if name.endswith((".py", ".json"))]
    return stamp_of_all(sources), sys.hexversion


def _prune_when_due() -> None:
    marker = folder("pruned")
    if os.path.exists(marker) and time.time() - os.path.getmtime(marker) < PRUNE_EVERY_SECONDS:
        return
    write_atomically(marker, b"")
    prune(MAX_BYTES)


def prune(limit: int) -> None:
    """Delete the oldest entries until the rest fit."""
    import shutil

    total = 0
    for _, size, path in sorted(_entries(), reverse=True):
        total += size
        if total > limit:
            shutil.rmtree(path) if os.path.isdir(path) else os.unlink(path)


def _entries() -> Iterator[tuple[float, int, str]]:
    for kind in os.scandir(folder()):
        for entry in os.scandir(kind) if kind.is_dir() else ():
            inside = (os.path.join(parent, name) for parent, _, files in os.walk(entry) for name in files)
            size = entry.stat().st_size + sum(os.lstat(path).st_size for path in inside)
            yield entry.stat().st_mtime, size, entry.path
