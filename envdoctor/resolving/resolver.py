"""What a fresh install would get, according to uv. Nothing is built or installed."""

import datetime
import re
import tempfile
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError
from envdoctor.index.client import Index, Release
from envdoctor.index.releases import machine_of, ready_for
from envdoctor.model import Target
from envdoctor.resolving.conflicts import Unresolvable, failure_from
from envdoctor.resolving.mirror import Mirror
from envdoctor.resolving.stubs import rejected_lines
from envdoctor.resolving.uv_input import Inputs, preferred
from envdoctor.uv import compile_requirements
from envdoctor.versions import full_version

__all__ = ["Resolution", "Resolver", "Unresolvable", "released_by"]

SYSTEMS = {"darwin": "apple-darwin", "win32": "pc-windows-msvc"}


class Resolution(NamedTuple):
    versions: dict[str, str]
    parents: dict[str, tuple[str, ...]]  # the packages that require each one
    from_source: tuple[str, ...] = ()  # no wheel for the target, so an installer would build them
    unknown: tuple[str, ...] = ()  # their requirements could not be read, and were taken as none
    rejected: Mapping[str, tuple[str, ...]] = {}  # the requirements for which pip refuses a release
    approximate: Mapping[str, str] = {}  # pins such as 2.0.1+cu118, resolved as their public version


class Resolver:
    def __init__(self, index: Index, target: Target) -> None:
        self.index, self.target = index, target
        self._asked: set[str] = set()

    def installable(self, name: str) -> list[Release]:
        """The releases that have a file for the target, oldest first."""
        self._asked.add(name)
        return self.index.installable(name, self.target)

    def resolve(
        self,
        requirements: Iterable[str],
        constraints: Iterable[str] = (),
        overrides: Iterable[str] = (),
        preferences: Mapping[str, str] | None = None,
        as_of: str | datetime.date | None = None,
        *,
        undated: Collection[str] = (),
        excluded: Iterable[str] = (),
        strict: bool = False,
        tolerated: Collection[str] = (),
        prefer_wheels: bool = False,
    ) -> Resolution:
        """Resolve PEP 508 requirements, or raise `Unresolvable`.

        `as_of` hides what was released after that day, but for exact pins and the names in `undated`.
        `excluded` names are dropped wherever they are required. `strict` refuses the metadata that pip
        refuses, but for `tolerated` names. `prefer_wheels` hides the unpinned releases that would
        have to be compiled, where there are others.
        """
        request = Inputs(self.index)
        inputs = {
            "in": requirements,
            "constraints": constraints,
            "overrides": overrides,
            "excludes": excluded,
        }
        files = {kind: request.rewrite(lines) for kind, lines in inputs.items()}
        files["output-file"] = preferred(preferences or {})

        def offered(name: str) -> list[Release]:
            if name in request.pinned:
                return self.installable(name)
            day = "" if name in undated else str(as_of or "")
            dated = released_by(self.installable(name), day)
            return self._ready(name, day, (preferences or {}).get(name)) or dated if prefer_wheels else dated

        output = self._compile(
            files, Mirror(self.index, self.target, offered, lambda name: strict and name not in tolerated)
        )
        return self._resolution(output)._replace(approximate=request.approximate)

    def _ready(self, name: str, day: str, in_use: str | None) -> list[Release]:
        """What had no wheel for the target on that day gets its first."""
        ready = {each.version for each in ready_for(self.index.releases(name), self.target)}
        releases = [
            each for each in self.installable(name) if each.version in ready or each.version == in_use
        ]
        return released_by(releases, day) or releases[:1]

    def _compile(self, files: dict[str, str], mirror: Mirror) -> str:
        with tempfile.TemporaryDirectory(prefix="envdoctor-") as folder, mirror.serving() as url:
            for kind, text in files.items():
                Path(folder, f"{kind}.txt").write_text(text, encoding="utf-8")
            options = [f"--{kind}={kind}.txt" for kind in files if kind != "in" and files[kind]]
            options += ["--default-index", url, "--annotation-style=line", *_target_options(self.target)]
            result = compile_requirements(["in.txt", *options], folder)
        if result.returncode == 0:
            return result.stdout
        raise mirror.failure or self._failure(result.stderr.replace(url, "the index"))

    def _resolution(self, output: str) -> Resolution:
        rows = re.findall(r"^([\w.-]+)==(\S+) *(?:# via (.*))?$", output, re.MULTILINE)
        versions = {name: version for name, version, _ in rows}
        parents = {name: tuple(each for each in via.split(", ") if each in versions) for name, _, via in rows}
        chosen = [
            each for name in versions for each in self.installable(name) if each.version == versions[name]
        ]
        declared = {each.name: self.index.metadata_of(each, self.target) for each in chosen}
        rejected = {name: rejected_lines(metadata.requires) for name, metadata in declared.items()}
        return Resolution(
            versions,
            parents,
            from_source=tuple(each.name for each in chosen if not each.wheel_for(self.target)),
            unknown=tuple(name for name, metadata in declared.items() if not metadata.known),
            rejected={name: lines for name, lines in rejected.items() if lines},
        )

    def _failure(self, message: str) -> EnvdoctorError:
        listed = {name: (self.index.releases(name), self.installable(name)) for name in set(self._asked)}
        return failure_from(message, listed, self.target)


def released_by(releases: list[Release], day: str) -> list[Release]:
    """Up to the end of that day in UTC. No day, or an index that gives no dates, hides nothing."""
    dates = [release.uploaded for release in releases] if day else []
    if not any(dates):
        return releases
    return [
        release for release, date in zip(releases, dates, strict=True) if date and date[: len(day)] <= day
    ]


def _target_options(target: Target) -> list[str]:
    """The stubs fit every platform, so these decide markers alone."""
    machine = "aarch64" if machine_of(target) == "aarch64" else "x86_64"
    system = SYSTEMS.get(target.platform, "unknown-linux-gnu")
    return [f"--python-version={full_version(target.python)}", f"--python-platform={machine}-{system}"]
