"""The Python that the wheels of an install set allow."""

from collections.abc import Iterable, Iterator, Sequence

from envdoctor.errors import EnvdoctorError
from envdoctor.index.client import Index, open_index
from envdoctor.index.releases import Release, matching
from envdoctor.model import InstallSet, Target
from envdoctor.options import Options
from envdoctor.resolving.asking import Asked, asked_of
from envdoctor.resolving.fresh import Fresh, resolve_fresh, span_of, wanted_ranges
from envdoctor.sources.targets import MINORS, stated_minors
from envdoctor.versions import minor_version

MAX_ROUNDS = 4

Need = list[Release]  # any one of these will do


def refined(install_set: InstallSet, target: Target, options: Options, as_of: str = "") -> Target:
    """Replace a guess, or the open end of a range, by the newest Python that has the most wheels."""
    if target.basis == "known" or install_set.locked or is_lowest_end(install_set, target):
        return target
    try:
        return _search(install_set, target, open_index(options), options, as_of)
    except EnvdoctorError:  # the check meets the same fault, and reports it
        return target


def is_lowest_end(install_set: InstallSet, target: Target) -> bool:
    stated = stated_minors(install_set)
    return target.basis == "range" and minor_version(target.python) == f"3.{stated[0]}"


def best_python(needs: Sequence[Need], target: Target, minors: Iterable[int] = MINORS) -> str:
    """Few projects start on the very newest, so it is taken only when it serves more."""

    def score(minor: int) -> tuple[int, bool, int]:
        tried = target._replace(python=f"3.{minor}")
        return sum(_service(need, tried) for need in needs), minor != MINORS[-1], minor

    return f"3.{max(minors, key=score)}"


def needs_of(asked: Asked, index: Index) -> list[Need]:
    wanted = wanted_ranges(asked.entries)
    index.prefetch(wanted)
    return [matching(index.releases(name), span_of(entries)) for name, entries in wanted.items()]


def built_for_others(fresh: Fresh, index: Index) -> list[Release]:
    """The releases that would be built here, although they have wheels for other targets."""
    chosen = (index.release(name, fresh.resolution.versions[name]) for name in fresh.resolution.from_source)
    return [release for release in chosen if release and release.has_wheels]


def _search(install_set: InstallSet, target: Target, index: Index, options: Options, as_of: str) -> Target:
    """Only a resolution shows what the pins pull in, and that may lack wheels too."""
    why = target.why if target.basis == "range" else "what the wheels of its requirements allow"
    needs = needs_of(asked_of(install_set, target, index, options), index)
    tried = []
    for _ in range(MAX_ROUNDS):
        target = target._replace(
            python=best_python(needs, target, stated_minors(install_set) or MINORS), why=why
        )
        if target in tried:
            break
        tried.append(target)
        asked = asked_of(install_set, target, index, options)
        needs += _unserved(resolve_fresh(asked, target, index, (), as_of), index)
    return target


def _unserved(fresh: Fresh, index: Index) -> Iterator[Need]:
    yield from ([release] for release in built_for_others(fresh, index))
    for obstacle in fresh.obstacles:
        elsewhere = obstacle.failure.elsewhere if obstacle.failure else ()
        yield from (matching(index.releases(name), span) for name, span in elsewhere)


def _service(need: Need, target: Target) -> int:
    """Having no file at all is far worse than having to be built."""
    usable = (release for release in reversed(need) if release.supports(target))
    newest = next(usable, None)
    if newest is None:
        return 0
    return 10 if newest.wheel_for(target) or not newest.has_wheels else 9
