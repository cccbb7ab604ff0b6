"""The user's indexes, seen as one."""

import functools
import time
import zipfile
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, cast

from packaging.version import Version

from envdoctor import cache
from envdoctor.index import metadata, pages, remote
from envdoctor.index.metadata import Metadata
from envdoctor.index.releases import File, Release, group_releases
from envdoctor.index.settings import Settings, read_settings
from envdoctor.index.transport import IndexUnavailable, Transport
from envdoctor.model import Target, normalise
from envdoctor.uv import public_index
from envdoctor.versions import parse

if TYPE_CHECKING:
    from envdoctor.options import Options

__all__ = ["File", "Index", "IndexUnavailable", "Metadata", "Release", "open_index"]

LISTING_LIFE_SECONDS = 600
PARALLEL_REQUESTS = 16
MAX_SDIST_BYTES = 32 * 2**20


def open_index(options: "Options | None" = None) -> "Index":
    settings = read_settings(options.index_url or "" if options else "")
    return _shared_index(settings, time.monotonic() // LISTING_LIFE_SECONDS)


@functools.lru_cache(maxsize=1)
def _shared_index(settings: Settings, period: float) -> "Index":
    """An index remembers listings and failures, so a long-lived process gets a new one now and then."""
    return Index(settings)


class Index:
    """Safe to use from several threads. Every method may raise `IndexUnavailable`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._transport = Transport(settings)
        self._releases: dict[str, list[Release]] = {}
        self._installable: dict[tuple[str, ...], list[Release]] = {}
        self._metadata: dict[str, Metadata] = {}

    def releases(self, name: str) -> list[Release]:
        """Oldest first, with yanked ones and pre-releases. Empty when no index has the name."""
        name = normalise(name)
        if name not in self._releases:
            self._releases[name] = group_releases(name, self._files(name))
        return self._releases[name]

    def installable(self, name: str, target: Target) -> list[Release]:
        """The releases that have a file for the target."""
        key = name, target.python, target.platform, target.machine
        if key not in self._installable:
            self._installable[key] = [release for release in self.releases(name) if release.supports(target)]
        return self._installable[key]

    def prefetch(self, names: Iterable[str]) -> None:
        """Ask for several listings at once."""
        with ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
            list(pool.map(self.releases, set(names) - self._releases.keys()))

    def release(self, name: str, version: str) -> Release | None:
        """A build with a local label that the index lacks, such as +cu118, gives its public release."""
        if not (wanted := parse(version)):
            return None
        known = {release.parsed: release for release in self.releases(name)}
        return known.get(wanted) or known.get(Version(wanted.public))

    def metadata(self, name: str, version: str, target: Target | None = None) -> Metadata:
        release = self.release(name, version)
        return self.metadata_of(release, target) if release else Metadata(known=False)

    def metadata_of(self, release: Release, target: Target | None = None) -> Metadata:
        """From the target's wheel, else from any wheel, which tells more than an sdist and costs less."""
        file = (target and release.wheel_for(target)) or max(release.files, key=lambda file: file.is_wheel)
        if file.url not in self._metadata:
            path = pages.local_path(file.url)
            key = file.url, file.size, path and cache.stamp(path)
            stored: Any = cache.remember("index-metadata", key, lambda: tuple(self._read_metadata(file)))
            self._metadata[file.url] = Metadata(*stored)
        return self._metadata[file.url]

    def open_wheel(self, file: File) -> zipfile.ZipFile:
        """Only the members that are read get downloaded."""
        return zipfile.ZipFile(remote.open_file(file, self._transport))

    def _read_metadata(self, file: File) -> Metadata:
        if file.has_metadata and not pages.local_path(file.url):
            response = self._transport.get(f"{file.url}.metadata", {}, metadata.MAX_METADATA_BYTES)
            if response.status == 200:
                return metadata.parse_metadata(response.body)
        try:
            if not file.filename.endswith((".whl", ".zip")):
                return metadata.from_tarred_source(remote.read_start(file, self._transport, MAX_SDIST_BYTES))
            with remote.open_file(file, self._transport) as stream, zipfile.ZipFile(stream) as archive:
                return metadata.from_wheel(archive) if file.is_wheel else metadata.from_zipped_source(archive)
        except (OSError, EOFError, zipfile.BadZipFile, zlib.error, NotImplementedError):
            return Metadata(known=False)

    def _files(self, name: str) -> list[File]:
        files = []
        for url in self.urls:
            files += self._page(f"{url.rstrip('/')}/{name}/", optional=url != self.urls[-1])
            if files and self.settings.first_match:
                break
        return files + self._linked_files

    @functools.cached_property
    def urls(self) -> tuple[str, ...]:
        if self.settings.no_index:
            return ()
        return *self.settings.extra_indexes, self.settings.main_index or public_index()

    @functools.cached_property
    def _linked_files(self) -> list[File]:
        return [file for url in self.settings.find_links for file in self._page(url, optional=True)]

    def _page(self, url: str, *, optional: bool) -> list[File]:
        if path := pages.local_path(url):
            return pages.read_local_page(path)
        stored = cast("tuple[float, list[tuple[Any, ...]]] | None", cache.load("index-pages", url))
        if stored and 0 <= time.time() - stored[0] < LISTING_LIFE_SECONDS:
            return list(map(File._make, stored[1]))
        files = pages.read_remote_page(url, self._transport, optional=optional)
        cache.store("index-pages", url, (time.time(), list(map(tuple, files))))
        return files
