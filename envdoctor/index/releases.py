"""The releases of a project, and which of their files a target can install."""

import datetime
import functools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from envdoctor.model import Target, normalise
from envdoctor.versions import allows, full_version, parse

SDIST = re.compile(r"(.+?)-(v?\d[^-]*(?:-\d+)?)\.(?:tar\.gz|tgz|tar\.bz2|zip)")
MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}


class File(NamedTuple):
    filename: str
    url: str
    requires_python: str = ""
    yanked: bool = False
    uploaded: str = ""  # ISO 8601 in UTC; empty when the index does not say
    size: int = 0  # 0 when the index does not say
    has_metadata: bool = False  # the index serves `url`.metadata

    @property
    def is_wheel(self) -> bool:
        return self.filename.endswith(".whl")


class Release(NamedTuple):
    name: str
    version: str
    files: tuple[File, ...]

    @property
    def parsed(self) -> Version:
        return Version(self.version)

    @property
    def yanked(self) -> bool:
        return all(file.yanked for file in self.files)

    @property
    def uploaded(self) -> str:
        """When its first file appeared, in ISO 8601; empty when the index does not say."""
        return min((file.uploaded for file in self.files if file.uploaded), default="")

    @property
    def day(self) -> datetime.date | None:
        try:
            return datetime.date.fromisoformat(self.uploaded[:10])
        except ValueError:  # the index gives no dates
            return None

    @property
    def has_wheels(self) -> bool:
        return any(file.is_wheel for file in self.files)

    def wheel_for(self, target: Target) -> File | None:
        return next((file for file in self.files if file.is_wheel and _fits(file, target)), None)

    def file_for(self, target: Target) -> File | None:
        """What an installer would take: a wheel, else the source."""
        sources = (file for file in self.files if not file.is_wheel and _fits(file, target))
        return self.wheel_for(target) or next(sources, None)

    def supports(self, target: Target) -> bool:
        return self.file_for(target) is not None


def group_releases(name: str, files: Iterable[File]) -> list[Release]:
    """Oldest first. Eggs, installers, other projects' files and invalid versions are left out."""
    groups: dict[Version, list[File]] = {}
    for file in sorted(files, key=lambda file: file.yanked):
        project, version = _identity(file.filename)
        if project == name and version:
            groups.setdefault(version, []).append(file)
    return [Release(name, str(version), tuple(groups[version])) for version in sorted(groups)]


def matching(releases: Iterable[Release], span: str) -> list[Release]:
    """Those in a PEP 440 range, pre-releases included."""
    wanted = SpecifierSet(span, prereleases=True)
    return [release for release in releases if wanted.contains(release.version)]


def ready_for(releases: Sequence[Release], target: Target) -> list[Release]:
    """Those that need no compiler: with a wheel, or the source of a project that never had a binary one."""
    wheels = (file.filename for release in releases for file in release.files if file.is_wheel)
    pure = all(filename.endswith("-any.whl") for filename in wheels)
    return [each for each in releases if (each.supports(target) if pure else each.wheel_for(target))]


def _identity(filename: str) -> tuple[str, Version | None]:
    if filename.endswith(".whl") and filename.count("-") >= 4:
        name, version, _ = filename.split("-", 2)
        return _parse_identity(name, version.replace("_", "-"))
    source = SDIST.fullmatch(filename)
    return _parse_identity(source[1], source[2]) if source else ("", None)


@functools.lru_cache(maxsize=4096)
def _parse_identity(name: str, version: str) -> tuple[str, Version | None]:
    return normalise(name), parse(version)


def _fits(file: File, target: Target) -> bool:
    if file.is_wheel and not _tags_fit(*file.filename[:-4].rsplit("-", 3)[1:], target):
        return False
    return allows(file.requires_python, full_version(target.python))


@functools.cache
def _tags_fit(interpreters: str, abis: str, platforms: str, target: Target) -> bool:
    pairs = {(interpreter, abi) for interpreter in interpreters.split(".") for abi in abis.split(".")}
    runs = not pairs.isdisjoint(_interpreter_tags(target.python))
    return runs and any(re.fullmatch(_platform_pattern(target), tag) for tag in platforms.split("."))


@functools.cache
def _interpreter_tags(python: str) -> set[tuple[str, str]]:
    from packaging.tags import compatible_tags, cpython_tags

    version = Version(python).release[:2]
    cpython = "cp" + "".join(map(str, version))
    abi = cpython + ("m" if version < (3, 8) else "")
    tags = (*cpython_tags(version, [abi], ["any"]), *compatible_tags(version, cpython, ["any"]))
    return {(tag.interpreter, tag.abi) for tag in tags}


def machine_of(target: Target) -> str:
    """The processor under one name, whichever system spelt it."""
    return MACHINES.get(target.machine.lower(), target.machine.lower())


def _platform_pattern(target: Target) -> str:
    """A target names no release of its system, so a wheel for any release counts."""
    machine = machine_of(target)
    if target.platform == "win32":
        return "any|" + {"x86_64": "win_amd64", "aarch64": "win_arm64"}.get(machine, "win32")
    if target.platform == "darwin":
        kinds = "arm64" if machine == "aarch64" else "x86_64|intel|universal|fat64"
        return rf"any|macosx_\d+_\d+_(universal2|{kinds})"
    return rf"any|(many)?linux\w*_{re.escape(machine)}"
