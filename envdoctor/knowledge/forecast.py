"""What a fresh install of some requirements would get, as far as can be told offline."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from envdoctor.knowledge import releases
from envdoctor.knowledge.matching import Snapshot
from envdoctor.knowledge.ranges import just_below
from envdoctor.model import Requirement, Target
from envdoctor.versions import allows, parse

NEWEST = "99999"  # stands for the newest release of a package whose releases are not known
LEFT_OUT_OF_FREEZES = frozenset({"setuptools", "pip", "wheel"})


class Forecast(NamedTuple):
    snapshot: Snapshot
    inferred: frozenset[str]  # names whose version is not pinned
    parents: Mapping[str, list[str]]
    cappers: Mapping[str, str]  # for an inferred name, a requirement that may well hold it back


def forecast(
    requirements: list[Requirement], target: Target, *, locked: bool, installed: Mapping[str, str]
) -> Forecast:
    """`installed` is what a lock file or environment shows for these requirements, and wins over a guess."""
    ranges = ranges_of(requirements)
    wanted = {each.name: each for each in requirements if each.role == "install"}
    pins = pins_of(requirements)
    exact = {name: _pinned(pins[name], ranges[name]) for name in ranges if name in pins}
    exact = {name: version for name, version in exact.items() if version}
    unknowable = {
        each.name for each in wanted.values() if each.name not in exact and (each.url or each.conda_name)
    }
    versions = {name: exact.get(name, "") for name in wanted}
    if locked:
        return Forecast(
            Snapshot(versions, target, unlisted=LEFT_OUT_OF_FREEZES - versions.keys()), frozenset(), {}, {}
        )
    if _agrees(installed, ranges, wanted):
        exact = {**installed, **exact}
    guess = _Guess(target, ranges, exact, unknowable)
    versions = guess.tree(wanted)
    complete = versions.keys() <= pins.keys() | LEFT_OUT_OF_FREEZES
    snapshot = Snapshot(versions, target, complete, unlisted=LEFT_OUT_OF_FREEZES)
    inferred = frozenset(versions.keys() - exact.keys())
    return Forecast(snapshot, inferred, guess.parents, _cappers(versions, inferred))


def pins_of(requirements: Iterable[Requirement]) -> dict[str, str]:
    """An override wins."""
    ranked = sorted(requirements, key=lambda each: each.role == "override")
    return {each.name: each.pin for each in ranked if each.pin}


def ranges_of(requirements: Iterable[Requirement]) -> dict[str, list[str]]:
    """Every specifier on each name. An override replaces the others."""
    ranges: dict[str, list[str]] = {}
    overrides: dict[str, list[str]] = {}
    for each in requirements:
        if each.role != "build":
            (overrides if each.role == "override" else ranges).setdefault(each.name, []).append(
                each.specifier
            )
    return ranges | overrides


def _pinned(pin: str, spans: list[str]) -> str:
    return pin if len(spans) == 1 or _allowed(spans, pin) else ""


def _allowed(spans: Iterable[str], version: str) -> bool:
    return parse(version) is not None and all(allows(span, version) for span in spans)


def _agrees(installed: Mapping[str, str], ranges: Mapping[str, list[str]], wanted: Iterable[str]) -> bool:
    """An environment or lock that is out of date says nothing about the file."""
    shared = [name for name in wanted if name in installed]
    return bool(shared) and all(_allowed(ranges[name], installed[name]) for name in shared)


class _Guess:
    """The newest release that each range allows. No backtracking: this is not a resolver."""

    def __init__(
        self, target: Target, ranges: Mapping[str, list[str]], exact: Mapping[str, str], unknowable: set[str]
    ) -> None:
        self.target, self.ranges, self.exact, self.unknowable = target, ranges, exact, unknowable
        self.parents: dict[str, list[str]] = {}
        self.caps: dict[str, list[str]] = {}

    def tree(self, wanted: Iterable[str]) -> dict[str, str]:
        """The second pass applies the caps that the first one found."""
        self._walk(wanted)
        return self._walk(wanted)

    def _walk(self, wanted: Iterable[str]) -> dict[str, str]:
        known_caps, self.caps, self.parents = self.caps, {}, {}
        versions: dict[str, str] = {}
        queue = list(wanted)
        for name in queue:
            if name in versions:
                continue
            versions[name] = self._version(name, [*known_caps.get(name, ()), *self.caps.get(name, ())])
            for needed, cap in (releases.requires(name, versions[name]) or {}).items():
                self.parents.setdefault(needed, []).append(name)
                self.caps.setdefault(needed, []).append(cap)
                queue.append(needed)
        return versions

    def _version(self, name: str, caps: list[str]) -> str:
        if name in self.exact or name in self.unknowable:
            return self.exact.get(name, "")
        spans = [span for span in (*self.ranges.get(name, ()), *caps) if span]
        known = releases.releases(name, self.target.python) if releases.is_known(name) else _tops(spans)
        return next((version for version in known if _allowed(spans, version)), "")


def _tops(spans: list[str]) -> list[str]:
    """Without a list of releases, the highest points that these ranges could end on."""
    tops = [NEWEST]
    for clause in SpecifierSet(",".join(spans)):
        stem = clause.version.removesuffix(".*")
        if parse(stem):
            tops += [stem, just_below(stem), f"{stem}.{NEWEST}", f"{stem.rpartition('.')[0]}.{NEWEST}"]
    return sorted((top for top in tops if parse(top)), key=lambda top: parse(top) or 0, reverse=True)


def _cappers(versions: Mapping[str, str], inferred: frozenset[str]) -> dict[str, str]:
    unread = (name for name, version in versions.items() if releases.requires(name, version) is None)
    return {capped: name for name in unread for capped in releases.ever_capped(name) & inferred}
