"""What a release declares, read from a wheel or an sdist without running any of it."""

import contextlib
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MAX_METADATA_BYTES = 16 * 2**20
MAX_UNPACKED_BYTES = 2**30
SOURCE_METADATA = re.compile(r"(\./)?[^/]+/(PKG-INFO|([^/]+/)?(?P<project>[^/]+)\.egg-info/requires\.txt)")


class Metadata(NamedTuple):
    requires: tuple[str, ...] = ()  # Requires-Dist as written, so possibly invalid
    requires_python: str = ""
    known: bool = True  # false when only a build would tell


def parse_metadata(data: bytes) -> Metadata:
    from email.parser import HeaderParser

    head = re.split(rb"\r?\n\r?\n", data, maxsplit=1)[0]
    headers = HeaderParser().parsestr(head.decode(errors="replace"))
    requires = tuple(" ".join(line.split()) for line in headers.get_all("Requires-Dist", ()))
    return Metadata(requires, headers.get("Requires-Python", "").strip())


def from_wheel(wheel: zipfile.ZipFile) -> Metadata:
    for name in wheel.namelist():
        if re.fullmatch(r"[^/]+\.dist-info/METADATA", name):
            return parse_metadata(wheel.open(name).read(MAX_METADATA_BYTES))
    return Metadata(known=False)


def from_zipped_source(archive: zipfile.ZipFile) -> Metadata:
    names = filter(SOURCE_METADATA.fullmatch, archive.namelist())
    return _from_source((name, archive.open(name).read(MAX_METADATA_BYTES)) for name in names)


def from_tarred_source(start: bytes) -> Metadata:
    """`start` may be only the first part of a large archive."""
    return _from_source(_tar_members(start))


def _tar_members(start: bytes) -> Iterator[tuple[str, bytes]]:
    cut_short = contextlib.suppress(tarfile.TarError, EOFError, OSError, zlib.error)
    with cut_short, tarfile.open(fileobj=io.BytesIO(start)) as archive:
        for member in archive:
            if member.offset_data + member.size > MAX_UNPACKED_BYTES:
                return
            wanted = member.isfile() and SOURCE_METADATA.fullmatch(member.name)
            if wanted and (stream := archive.extractfile(member)):
                yield member.name, stream.read(MAX_METADATA_BYTES)


def _from_source(members: Iterable[tuple[str, bytes]]) -> Metadata:
    """Old setuptools left the requirements out of PKG-INFO, and put them in the egg-info."""
    declared = Metadata(known=False)
    for name, data in members:
        if name.endswith("requires.txt"):
            return Metadata(tuple(_egg_requirements(data.decode(errors="replace"))), declared.requires_python)
        declared = parse_metadata(data)
        if declared.requires:
            break
    return declared


def _egg_requirements(text: str) -> Iterator[str]:
    marker = ""
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("["):
            extra, _, condition = line.strip("[]").partition(":")
            parts = (condition and f"({condition})", extra and f'extra == "{extra}"')
            marker = " and ".join(filter(None, parts))
        else:
            yield f"{line} ; {marker}" if marker else line
