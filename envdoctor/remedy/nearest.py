"""Finding the nearest release that passes a test, by reading few."""

from collections.abc import Callable, Sequence

from envdoctor.index.client import Index, Release
from envdoctor.model import Environment
from envdoctor.versions import parse, without_label

Test = Callable[[Release], bool]


def readable(name: str, environment: Environment, index: Index) -> list[Release]:
    """The final releases that have a wheel for the environment, oldest first."""
    finals = (each for each in index.releases(name) if not (each.yanked or each.parsed.is_prerelease))
    return [each for each in finals if each.wheel_for(environment.target)]


def either_side(name: str, environment: Environment, index: Index) -> tuple[list[Release], list[Release]]:
    """The older and the newer readable releases, each with the nearest first.

    An editable or URL install may be private, so the index is not asked about it.
    """
    installed = environment.distributions.get(name)
    if (
        not installed
        or installed.origin in ("editable", "url")
        or not (version := parse(without_label(installed.version)))
    ):
        return [], []
    usable = readable(name, environment, index)
    return [each for each in usable[::-1] if each.parsed < version], [
        each for each in usable if each.parsed > version
    ]


def place_of_day(releases: Sequence[Release], user: str, environment: Environment, index: Index) -> list[int]:
    """In a list with the newest first, the release that `user` was written for, if the index has dates."""
    installed = environment.distributions.get(user)
    release = installed and index.release(user, installed.version)
    day = release.uploaded if release else ""
    return [place for place, each in enumerate(releases) if each.uploaded and each.uploaded <= day][:1]


def nearest(releases: Sequence[Release], test: Test, tries: Sequence[int]) -> Release | None:
    """Bisect between the start of the list and the first of the places to try that passes."""
    failed = [-1]
    for good in dict.fromkeys(place for place in tries if 0 <= place < len(releases)):
        if not test(releases[good]):
            failed.append(good)
            continue
        bad = max(place for place in failed if place < good)
        while good - bad > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if test(releases[middle]) else (good, middle)
        return releases[good]
    return None
