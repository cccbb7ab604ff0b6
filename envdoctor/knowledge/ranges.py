"""What a rule's version range means, and the ways out of it."""

import functools
from typing import NamedTuple

from packaging.version import Version

from envdoctor.versions import parse, specifiers

ANY = "*"


class Exit(NamedTuple):
    """One way out of a range."""

    bound: str  # such as ">=2.2.4"
    nearest: str  # a version just past the edge, which need not be a release


@functools.cache
def contains(span: str, version: str) -> bool:
    """A version counts as the release it belongs to, unless the range names a pre- or post-release."""
    if span == ANY:
        return True
    if (parsed := parse(version)) is None:
        return False
    exact = any(letter.isalpha() for letter in span)
    return specifiers(span).contains(parsed.public if exact else parsed.base_version, prereleases=True)


def exit_above(span: str) -> Exit | None:
    for operator, version in _clauses(span):
        if operator == "<":
            return Exit(f">={version}", version)
        if operator == "==" and version.endswith(".*"):
            *head, last = Version(version[:-2]).release
            following = ".".join(map(str, (*head, last + 1)))
            return Exit(f">={following}", following)
        if operator in ("<=", "=="):
            return Exit(f">{version}", f"{_padded(version)}.0.1")
    return None


def exit_below(span: str) -> Exit | None:
    for operator, version in _clauses(span):
        if operator == ">":
            return Exit(f"<={version}", version)
        if operator in (">=", "=="):
            version = version.removesuffix(".*")
            return Exit(f"<{version}", just_below(version))
    return None


def just_below(version: str) -> str:
    parsed = Version(version)
    if parsed.is_postrelease:
        return parsed.base_version
    release = list(parsed.release)
    while len(release) > 1 and release[-1] == 0:
        release.pop()
    return ".".join(map(str, (*release[:-1], max(release[-1] - 1, 0), 99999)))


def _padded(version: str) -> str:
    return ".".join(map(str, (*Version(version).release, 0, 0)))


def _clauses(span: str) -> list[tuple[str, str]]:
    return [] if span == ANY else [(clause.operator, clause.version) for clause in specifiers(span)]
