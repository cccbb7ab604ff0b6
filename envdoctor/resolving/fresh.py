"""A fresh install of an install set. What stands in its way is noted, and the rest is still resolved."""

import functools
from collections.abc import Mapping
from typing import Literal, NamedTuple

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index
from envdoctor.index.releases import Release, matching
from envdoctor.model import Requirement, Target
from envdoctor.resolving.asking import Asked, line_of
from envdoctor.resolving.conflicts import Unresolvable
from envdoctor.resolving.resolver import Resolution, Resolver, released_by
from envdoctor.versions import without_label

MAX_CONFLICTS = 25


class Obstacle(NamedTuple):
    kind: Literal["name", "version", "target", "conflict"]
    name: str
    entries: tuple[Requirement, ...]  # the lines that ask for what cannot be had
    failure: Unresolvable | None = None  # for a conflict


class Fresh(NamedTuple):
    resolution: Resolution
    obstacles: tuple[Obstacle, ...]
    left_out: Mapping[str, str]  # installed too, with unknown requirements: the pin, or an empty version

    @property
    def versions(self) -> dict[str, str]:
        return {**self.resolution.versions, **self.resolution.approximate, **self.left_out}


@functools.lru_cache(maxsize=512)
def resolve_fresh(
    asked: Asked, target: Target, index: Index, preferences: tuple[tuple[str, str], ...] = (), as_of: str = ""
) -> Fresh:
    """Raises `Unresolvable` only when the conflicts have no end."""
    index.prefetch(each.name for each in asked.entries if each.role == "install")
    return _Attempt(asked, Resolver(index, target), dict(preferences), as_of).finish()


def wanted_ranges(entries: tuple[Requirement, ...]) -> dict[str, list[Requirement]]:
    """For each name that gets installed, the entries that decide its version."""
    groups: dict[str, list[Requirement]] = {each.name: [] for each in entries if each.role == "install"}
    overridden = {each.name for each in entries if each.role == "override"}
    for each in entries:
        if each.name in groups and (each.role == "override") == (each.name in overridden):
            groups[each.name].append(each)
    return groups


def span_of(entries: list[Requirement] | tuple[Requirement, ...]) -> str:
    """Without local labels, since the index may have only the public release."""
    clauses = (str(clause) for each in entries for clause in SpecifierSet(each.specifier))
    return ",".join(dict.fromkeys(without_label(clause) for clause in clauses))


class _Attempt:
    def __init__(self, asked: Asked, resolver: Resolver, preferences: dict[str, str], as_of: str) -> None:
        self.entries, self.resolver = asked.entries, resolver
        self.preferences, self.as_of = preferences, as_of
        self.wanted = wanted_ranges(asked.entries)
        self.left_out = {each.name: each.pin or "" for each in asked.withheld}
        # A native conda package may share its name with a Python one that something else requires.
        self.natives = {each.name for each in asked.withheld if each.native}
        self.forced: set[str] = set()
        self.undated: set[str] = set()
        self.obstacles: list[Obstacle] = []

    def finish(self) -> Fresh:
        for name in self.wanted:
            self._screen(name)
        for _ in range(MAX_CONFLICTS):
            try:
                return Fresh(self._as_pip_would(self._resolve()), tuple(self.obstacles), self.left_out)
            except Unresolvable as failure:
                self._go_round(failure)
        raise Unresolvable(f"It has more than {MAX_CONFLICTS} conflicts.")

    def _screen(self, name: str) -> None:
        """The listings show most obstacles, without a run of uv for each."""
        entries, listed = self.wanted[name], self.resolver.index.releases(name)
        candidates = matching(listed, span_of(entries))
        usable = [release for release in candidates if release.supports(self.resolver.target)]
        if usable:
            self._admit_if_later(name, usable)
        else:
            self.obstacles.append(
                Obstacle("target" if candidates else "version" if listed else "name", name, tuple(entries))
            )
            self._leave_out(name)

    def _admit_if_later(self, name: str, usable: list[Release]) -> None:
        """What did not exist yet on the day gets its first release that will do."""
        if self.as_of and usable[0].uploaded and not released_by(usable, self.as_of):
            self.undated.add(name)
            first = min(usable, key=lambda release: (release.yanked, release.parsed.is_prerelease))
            self.preferences.setdefault(name, first.version)

    def _resolve(self, tolerated: set[str] | None = None) -> Resolution:
        def lines(role: str) -> list[str]:
            return [
                line_of(each) for each in self.entries if each.role == role and each.name not in self.left_out
            ]

        forced = [line_of(each) for each in self.entries if each.name in self.forced - self.left_out.keys()]
        return self.resolver.resolve(
            lines("install"),
            lines("constraint"),
            lines("override") + forced,
            self.preferences,
            self.as_of,
            undated=self.undated,
            excluded=self.left_out.keys() - self.natives,
            strict=tolerated is not None,
            tolerated=tolerated or (),
        )

    def _as_pip_would(self, resolution: Resolution) -> Resolution:
        """pip passes over a release with invalid metadata, so one matters only if no other will do."""
        tolerated: set[str] = set()
        while rejected := resolution.rejected.keys() - tolerated:
            try:
                return self._resolve(tolerated)
            except Unresolvable as failure:
                tolerated |= rejected.intersection(failure.names) or rejected
        return resolution

    def _go_round(self, failure: Unresolvable) -> None:
        """Install the contested package as the file asks, or else leave it out."""
        suspects = [name for name, _ in (*failure.elsewhere, *failure.needed)] + list(failure.names)
        name = next((name for name in suspects if name not in self.left_out or name in self.natives), None)
        if name is None:
            raise failure
        if self.as_of and self._admit_what_is_needed(failure):
            return
        involved = tuple(each for each in self.entries if each.name in failure.names)
        if name not in self.forced:
            self.obstacles.append(Obstacle("conflict", name, involved, failure))
        if name not in self.forced and any(each.name == name and each.specifier for each in involved):
            self.forced.add(name)
        else:
            self._leave_out(name)

    def _admit_what_is_needed(self, failure: Unresolvable) -> bool:
        """A pin that is newer than the day may need others that are, too."""
        before = len(self.undated)
        for name, span in failure.needed:
            if usable := matching(self.resolver.installable(name), span):
                self._admit_if_later(name, usable)
        return len(self.undated) > before

    def _leave_out(self, name: str) -> None:
        pins = {each.pin for each in self.wanted.get(name, ()) if each.pin}
        self.left_out[name] = pins.pop() if len(pins) == 1 else ""
        self.natives.discard(name)
