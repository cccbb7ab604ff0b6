"""The releases of the installed distributions: when they appeared, and what their files hold."""

import datetime
import functools
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from envdoctor.explain.code import Files
from envdoctor.index.client import Index, Release
from envdoctor.model import Environment
from envdoctor.remedy.nearest import either_side, nearest

MAX_MEMBER_BYTES = 64 * 2**20
Test = Callable[[Files], bool]


class Mismatch(NamedTuple):
    provider: str
    what: str  # in words, such as "Client.__init__(proxies=...)"
    fits: Test
    certain: bool = True  # that a release which passes the test runs the line
    called_back: bool = False  # it overrides a method, whose caller may be what changed


class History:
    def __init__(self, index: Index, environment: Environment) -> None:
        self.index, self.environment = index, environment

    def installed(self, name: str) -> Release | None:
        """An editable or URL install may be private, so the index is not asked about it."""
        distribution = self.environment.distributions.get(name)
        published = distribution and distribution.origin in ("index", "conda")
        return self.index.release(name, distribution.version) if distribution and published else None

    def day(self, name: str) -> datetime.date | None:
        return release.day if (release := self.installed(name)) else None

    def others(self, name: str, *, newer: bool) -> list[Release]:
        """The final releases on one side of the installed one that need no new build, nearest first."""
        return either_side(name, self.environment, self.index)[newer] if self.installed(name) else []

    def of_day(self, name: str, day: datetime.date) -> Release | None:
        """What an install on that day would have got, or the closest that this Python can have."""
        current = self.day(name)
        if current is None:
            return None
        if current <= day:
            since = [each for each in self.others(name, newer=True) if (each.day or datetime.date.max) <= day]
            return since[-1] if since else None
        older = self.others(name, newer=False)
        return next(
            (each for each in older if (each.day or datetime.date.max) <= day),
            older[-1] if older else None,
        )

    def earlier_series(self, name: str) -> list[Release | None]:
        """The last release before the installed one's minor version, and before its major version."""
        current, older = self.installed(name), self.others(name, newer=False)
        if current is None:
            return []
        ours = current.parsed.release
        return [next((each for each in older if each.parsed.release[:n] < ours[:n]), None) for n in (2, 1)]

    def last_of_series(self, name: str, since: datetime.date) -> Release | None:
        """The newest release with the installed major version, if it came out after that day."""
        current = self.installed(name)
        same = [
            each
            for each in self.others(name, newer=True)
            if current and each.parsed.major == current.parsed.major
        ]
        return next((each for each in same[-1:] if (each.day or since) > since), None)

    def newest(self, name: str) -> Release | None:
        return next(reversed(self.others(name, newer=True)), None)

    def files(self, release: Release) -> Files | None:
        wheel = release.wheel_for(self.environment.target)
        try:
            archive = self.index.open_wheel(wheel) if wheel else None
        except zipfile.BadZipFile:
            return None
        return Files(archive.namelist(), functools.partial(_member, archive)) if archive else None

    def passes(self, release: Release, test: Test) -> bool:
        files = self.files(release)
        return files is not None and test(files)

    def nearest_passing(self, release: Release, test: Test) -> Release | None:
        """Between the installed release, which fails the test, and this one, if it passes."""
        newer = self.others(release.name, newer=True)
        side = newer if release in newer else self.others(release.name, newer=False)
        return nearest(side, lambda each: self.passes(each, test), [side.index(release)])


def _member(archive: zipfile.ZipFile, path: str) -> bytes:
    try:
        return archive.read(path) if archive.getinfo(path).file_size <= MAX_MEMBER_BYTES else b""
    except (KeyError, zipfile.BadZipFile):
        return b""
