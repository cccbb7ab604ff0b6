"""Finding where, in a row of releases, failing turns into passing."""

import itertools
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from envdoctor.index.releases import Release
from envdoctor.knowledge.ranges import parse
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
    origin = parse(start.partition("+")[0])
    usable = [
        each for each in releases if origin and each.parsed != origin and (each.parsed > origin) == upward
    ]
    usable = [
        each
        for each in usable
        if not each.yanked and not each.parsed.local and is_ready(each, releases, target)
    ]
    if not (origin and origin.is_prerelease):
        usable = [each for each in usable if not each.parsed.is_prerelease]
    return [each.version for each in (usable if upward else reversed(usable))]


def is_ready(release: Release, releases: Sequence[Release], target: Target) -> bool:
    """Whether it has a wheel, or is the source of a project that shows no sign of compiled code."""
    if release.wheel_for(target):
        return True
    compiled = (
        file.is_wheel and not file.filename.endswith("-any.whl") for each in releases for file in each.files
    )
    return not release.has_wheels and release.supports(target) and not any(compiled)


def narrow(row: Sequence[str], test: Test) -> Boundary:
    """The first of the row is known to fail, and the last to pass."""
    return _narrow(row, test, 0, len(row) - 1, [])


def explore(row: Sequence[str], test: Test) -> Boundary:
    """Only the first is known to fail. Doubling the stride finds the nearest edge, even with holes beyond."""
    bad, skipped, at = 0, [], 0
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
