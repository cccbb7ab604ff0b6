"""Remembers what a walk found for as long as everything that it could have read stays the same."""

from collections.abc import Iterable
from typing import cast

from envdoctor import cache
from envdoctor.inspection.breaches import Breach
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.values import UNOWNED

Footprint = dict[str, object]  # for each name that was looked for, the state of what answers to it


def recall(finder: Finder, key: object) -> list[Breach] | None:
    stored = cast(tuple[Footprint, list[Breach]] | None, cache.load("links", _within(finder, key)))
    unchanged = stored and all(_state(finder, name) == state for name, state in stored[0].items())
    return stored[1] if stored and unchanged else None


def keep(finder: Finder, key: object, owners: Iterable[str], breaches: list[Breach]) -> None:
    """`owners` are those whose code the walk started in."""
    footprint = {name: _state(finder, name) for name in _names_needed(finder, owners)}
    if None not in footprint.values():
        cache.store("links", _within(finder, key), (footprint, breaches))


def _within(finder: Finder, key: object) -> object:
    environment = finder.environment
    starting = [environment.distributions[name].info for name in finder.owners.with_start_up_code]
    return environment.sites, environment.stdlib, environment.target[:3], environment.replaced, starting, key


def _names_needed(finder: Finder, owners: Iterable[str]) -> set[str]:
    queue, names = list(owners), set[str]()
    for owner in queue:
        for name in {owner, *finder.owners.tops.get(owner, ()), *finder.sought.get(owner, ())} - names:
            names.add(name)
            queue += [other for other in finder.owners.answering_to(name) if other not in queue]
    return names


def _state(finder: Finder, name: str) -> object:
    """None for code that can change without a trace in any metadata."""
    if name not in finder.states:
        module = finder.top_level(name)
        owners = [finder.environment.distributions[each] for each in finder.owners.answering_to(name)]
        loose = (module and module.path and module.owner == UNOWNED) or any(
            each.origin == "editable" for each in owners
        )
        stamps = [(each.info, cache.stamp(each.info)) for each in owners]
        finder.states[name] = None if loose else (module and (module.path, module.folders), stamps)
    return finder.states[name]
