"""Wheels unpacked in the cache, and environments made of them that nothing was installed into."""

import os
import re
import shutil
import sys
import sysconfig
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from envdoctor import cache, progress
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.index.client import File, Index
from envdoctor.index.pages import local_path
from envdoctor.inspection.source.store import MAX_SOURCE_BYTES, UNREAD
from envdoctor.model import Distribution, Environment, Target
from envdoctor.sources.distributions import read_distribution
from envdoctor.versions import minor_version

MAX_UNPACKED_BYTES = 512 * 2**20
MAX_BINARY_BYTES = 4 * 2**20  # a larger extension is left unread, and may then hold any name
THREADS = 8
WANTED = re.compile(
    r"\.(?:pyi?|pth|pyd)$|(?:^|/)(?!lib)\w+(?:\.[\w-]+)?\.so$|/\w+\.[\w-]+\.so$|\.dist-info/\w+(?:\.txt)?$"
)
RELOCATED = re.compile(r"^[^/]+\.data/(?:pure|plat)lib/")
SAFE = re.compile(r"(?:[\w+-][\w.+-]*/)*[\w+-][\w.+-]*")


def empty_environment(target: Target) -> Environment:
    """Only the running Python's standard library is at hand. For another, a table of modules stands in."""
    running = minor_version(target.python) == f"{sys.version_info.major}.{sys.version_info.minor}"
    return Environment("", "venv", "", target, (), sysconfig.get_path("stdlib") if running else "", {})


def environment_of(versions: Mapping[str, str], base: Environment, index: Index) -> Environment:
    """`base` with exactly these versions. One that has no wheel to read is left out."""
    kept = {name: each for name, each in base.distributions.items() if versions.get(name) == each.version}
    wanted = [(name, version) for name, version in versions.items() if name not in kept]
    with ThreadPoolExecutor(THREADS) as pool:
        results = pool.map(lambda pin: unpacked(pin[0], pin[1], base.target, index), wanted)
        added = list(filter(None, progress.track(results, "Reading wheels", len(wanted))))
    replaced = tuple(each for name, each in base.distributions.items() if name not in kept)
    return base._replace(
        sites=(*(each.root for each in added), *base.sites),
        distributions=kept | {each.name: each for each in added},
        replaced=(*(base.replaced or ()), *replaced),
    )


def unpacked(name: str, version: str, target: Target, index: Index) -> Distribution | None:
    release = index.release(name, version)
    if not (file := release and release.wheel_for(target)):
        return None
    path = local_path(file.url)
    folder = cache.folder("wheels", cache.digest((file.url, file.size, path and cache.stamp(path))))
    try:
        if not _is_whole(folder):
            _unpack(file, index, folder)
        info = next(entry.path for entry in os.scandir(folder) if entry.name.endswith(".dist-info"))
        return read_distribution(info, folder, {}, linked=False)._replace(name=name, version=version)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, StopIteration, InputError):
        return None
    except OSError as error:
        raise EnvdoctorError(f"cannot unpack {file.filename} in the cache: {error.strerror}") from None


def _size(folder: str) -> int:
    return sum(
        os.path.getsize(os.path.join(parent, name)) + 1
        for parent, _, files in os.walk(folder)
        for name in files
    )


def _is_whole(folder: str) -> bool:
    """A file that has gone from the cache would look like a missing module."""
    size = _size(folder)
    return size > 0 and os.path.isdir(os.path.join(folder, f".size-{size}"))


def _unpack(file: File, index: Index, folder: str) -> None:
    os.makedirs(cache.folder(), mode=0o700, exist_ok=True)
    os.makedirs(os.path.dirname(folder), exist_ok=True)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(folder)) as scratch, index.open_wheel(file) as wheel:
        _extract(wheel, fresh := os.path.join(scratch, "wheel"))
        os.makedirs(os.path.join(fresh, f".size-{_size(fresh)}"))
        if not _is_whole(folder):  # another run may have been quicker
            shutil.rmtree(folder, ignore_errors=True)
            try:
                os.rename(fresh, folder)
            except OSError:
                if not _is_whole(folder):
                    raise


def _extract(wheel: zipfile.ZipFile, folder: str) -> None:
    members = [
        each for each in wheel.infolist() if WANTED.search(each.filename) and SAFE.fullmatch(each.filename)
    ]
    if sum(filter(None, map(_kept_bytes, members))) > MAX_UNPACKED_BYTES:
        raise zipfile.BadZipFile("too large")
    for member in members:
        path = os.path.join(folder, RELOCATED.sub("", member.filename))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        size = _kept_bytes(member)
        with open(path, "wb") as copy:
            copy.write(UNREAD if size is None else wheel.open(member).read(size))


def _kept_bytes(member: zipfile.ZipInfo) -> int | None:
    limit = MAX_BINARY_BYTES if member.filename.endswith((".so", ".pyd")) else MAX_SOURCE_BYTES
    return member.file_size if member.file_size <= limit else None
