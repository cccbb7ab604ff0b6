"""Sets of versions to try, each one consistent by what its packages declare."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from envdoctor.index.client import Index, Release
from envdoctor.lab.bisection.broken import Broken
from envdoctor.lab.boundary import row_from
from envdoctor.resolving.resolver import Resolver, Unresolvable, released_by
from envdoctor.versions import Versions

MONTHS_BACK = (1, 3, 6, 12, 18, 24, 36, 48, 72)
LEADING_SUSPECTS = 4
MAX_SUSPECTS = 12

Candidate = tuple[str, Versions | None]  # a label, and the state if it resolves


class States:
    def __init__(self, broken: Broken, index: Index, stated: Sequence[str]) -> None:
        """`stated` are the ranges in the project's file, which earlier days are first held to."""
        self.broken, self.index, self.stated = broken, index, stated
        self.resolver = Resolver(index, broken.target)
        self._foreign = [name for name in broken.needs if name not in broken.versions]

    def with_pins(self, pins: Versions) -> Versions | None:
        """The broken state with these pins, and what they need. An empty version removes a package."""
        kept = [name for name in self.broken.versions if pins.get(name) != ""]
        lines = [*kept, *(f"{name}=={version}" for name, version in pins.items() if version)]
        gone = [name for name, version in pins.items() if not version]
        return self._resolve(lines, gone, preferences=self.broken.versions)

    def as_of(self, day: str, constraints: Sequence[str] = ()) -> Versions | None:
        """Nothing gets newer than it is. What had no wheel for this Python yet gets its first."""
        earlier = {name: self._ready_before(name) for name in self.broken.versions}
        picks = {name: (released_by(row, day) or row[:1])[-1] for name, row in earlier.items() if row}
        preferred = {**self.broken.versions, **{name: release.version for name, release in picks.items()}}
        undated = [name for name in earlier if name not in picks or picks[name].uploaded[:10] > day]
        caps = [f"{name}<={version}" for name, version in self.broken.versions.items() if "+" not in version]
        attempts = (
            self._resolve(
                self.broken.roots,
                constraints=[*bounds, *constraints],
                preferences=preferred,
                as_of=limit,
                undated=undated,
            )
            for limit, bounds in ((day, caps), (None, caps), (None, []))
        )
        return next(filter(None, attempts), None)

    def candidates(self, suspects: Sequence[str]) -> Iterator[Candidate]:
        """States that may pass, the likeliest first."""
        leading = suspects[:LEADING_SUSPECTS]
        likely, further = self._days(leading)
        for name in suspects:
            if name in self.broken.colliding and name in self.broken.roots:
                yield f"without {name}", self.with_pins({name: ""})
        for days, names in ((likely, leading), (further, suspects[LEADING_SUSPECTS:MAX_SUSPECTS])):
            for constraints in dict.fromkeys((tuple(self.stated), ())):
                yield from ((f"as of {day}", self.as_of(day, constraints)) for day in days)
            yield from self._newer(names)
        yield "everything newest", self._resolve(self.broken.roots)

    def _resolve(self, lines: Sequence[str], gone: Sequence[str] = (), **options: Any) -> Versions | None:
        try:
            found = self.resolver.resolve(
                lines, excluded=[*self._foreign, *gone], prefer_wheels=True, **options
            )
        except Unresolvable:
            return None
        return self._labelled(found.versions)

    def _newer(self, names: Sequence[str]) -> Iterator[Candidate]:
        """Going back does not help a package that is too old for its Python, or for its neighbours."""
        for name in names:
            row = row_from(
                self.index.releases(name), self.broken.versions[name], self.broken.target, upward=True
            )
            for version in dict.fromkeys(row[-1:] + row[len(row) // 4 :][:1]):
                yield f"{name} {version}", self.with_pins({name: version})

    def _days(self, suspects: Sequence[str]) -> tuple[list[str], list[str]]:
        """A package presumably worked on the day of its release, and the rest did on the day before."""
        released = sorted(filter(None, map(self.released, suspects)), reverse=True)
        latest = released[0] if released else self.last_day()
        likely = [_before(latest, 1), *released[1:]]
        likely = [*likely[-1:], *likely[:-1]]
        further = [_before(latest, 30 * months) for months in MONTHS_BACK]
        return list(dict.fromkeys(likely)), further

    def released(self, name: str) -> str:
        release = self.index.release(name, self.broken.versions[name])
        return release.uploaded[:10] if release else ""

    def last_day(self) -> str:
        return max(map(self.released, self.broken.versions), default="") or str(datetime.date.today())

    def _ready_before(self, name: str) -> list[Release]:
        """Oldest first, ending with the broken state's own release."""
        releases, version = self.index.releases(name), self.broken.versions[name]
        wanted = {version, *row_from(releases, version, self.broken.target, upward=False)}
        return [release for release in releases if release.version in wanted]

    def _labelled(self, versions: Versions) -> Versions:
        """A build such as +cpu stays, as long as its release does."""
        builds = {name: version for name, version in self.broken.versions.items() if "+" in version}
        return {
            name: builds[name] if builds.get(name, "").startswith(f"{version}+") else version
            for name, version in versions.items()
        }


def _before(day: str, days: int) -> str:
    return str(datetime.date.fromisoformat(day) - datetime.timedelta(days=days))
