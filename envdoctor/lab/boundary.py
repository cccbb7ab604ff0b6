"""Finding where, in a row of releases, failing turns into passing."""

import itertools
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from packaging.version import Version

from envdoctor.index.releases import Release, ready_for
from envdoctor.model import Target

Result = Literal["good", "bad", "skip"]  # skip: it does not install, or it fails in another way
Test = Callable[[str], Result]

MAX_TRIES_AMONG_SKIPS = 3


class Boundary(NamedTuple):
    bad: str  # the last that fails, on the way out from a failing release
    good: str  # the first that passes; empty when none was found
    between: tuple[str, ...] = ()  # those that could not be judged; with no good one, all that lie beyond


def row_from(releases: Sequence[Release], start: str, target: Target, *, upward: bool) -> list[str]:
    """The releases beyond `start`, nearest first, that an installer would pick and need not compile."""
    origin = Version(Version(start).public)
    row = [
        each.version
        for each in ready_for(releases, target)
        if (each.parsed > origin if upward else each.parsed < origin)
        and not (each.yanked or each.parsed.local or each.parsed.is_prerelease > origin.is_prerelease)
    ]
    return row if upward else row[::-1]


def narrow(row: Sequence[str], test: Test) -> Boundary:
    """The first of the row is known to fail, and the last to pass."""
    return _narrow(row, test, 0, len(row) - 1, [])


def explore(row: Sequence[str], test: Test) -> Boundary:
    """Only the first is known to fail. Doubling the stride finds the nearest edge, even with holes beyond."""
    skipped: list[int] = []
    bad = at = 0
    while at < len(row) - 1:
        at = min(max(1, 2 * at), len(row) - 1)
        result = test(row[at])
        if result == "good":
            return _narrow(row, test, bad, at, skipped)
        if result == "bad":
            bad = at
        else:
            skipped.append(at)
    return _narrow(row, test, bad, len(row), skipped)


def _narrow(row: Sequence[str], test: Test, bad: int, good: int, skipped: list[int]) -> Boundary:
    spare = MAX_TRIES_AMONG_SKIPS
    while True:
        marks = [bad, *sorted(at for at in skipped if bad < at < good), good]
        gaps = list(itertools.pairwise(marks))
        outer = [gap for gap in (gaps[0], gaps[-1]) if gap[1] - gap[0] > 1]
        low, high = outer[0] if outer else max(gaps, key=lambda gap: gap[1] - gap[0])
        spare -= not outer  # releases between two skipped ones are probably as bad as those
        if high - low < 2 or spare < 0:
            return Boundary(row[bad], row[good] if good < len(row) else "", tuple(row[bad + 1 : good]))
        at = (low + high) // 2
        result = test(row[at])
        bad, good = at if result == "bad" else bad, at if result == "good" else good
        skipped += [at] * (result == "skip")
