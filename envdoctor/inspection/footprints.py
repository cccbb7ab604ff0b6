"""Remembers what a walk found for as long as everything that it could have read stays the same."""

import re
from typing import NamedTuple, cast

from envdoctor import cache
from envdoctor.inspection.breaches import Breach
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.values import UNOWNED
from envdoctor.sources.project import Project
from envdoctor.text import read_or_empty

Footprint = dict[str, object]  # for each name that was looked for, the state of what answers to it

PATCH = re.compile(rb"\.(?<!self\.)\w+ ?=[^=].*|setattr\(.*|sys\.(?:modules|path|meta_path).*")


class Recalled(NamedTuple):
    breaches: list[Breach]
    current: bool


def recall(finder: Finder, key: object) -> Recalled:
    stored = cast(tuple[Footprint, list[Breach]] | None, cache.load("links", _within(finder, key)))
    if not stored:
        return Recalled([], current=False)
    return Recalled(stored[1], all(_state(finder, name) == state for name, state in stored[0].items()))


def keep(finder: Finder, key: object, owner: str, breaches: list[Breach]) -> None:
    footprint = {name: _state(finder, name) for name in _names_needed(finder, owner)}
    if None not in footprint.values():
        cache.store("links", _within(finder, key), (footprint, breaches))


def patches_in(project: Project) -> str:
    """Changes with each line by which the project's code could add a name to a library."""

    def digest() -> str:
        return cache.digest(
            [line for path in project.python_files for line in PATCH.findall(read_or_empty(path))]
        )

    return cache.remember("patches", project.stamp, digest)


def _within(finder: Finder, key: object) -> object:
    environment = finder.environment
    starting = [environment.distributions[name].info for name in finder.owners.with_start_up_code]
    return environment.sites, environment.stdlib, environment.target[:3], environment.replaced, starting, key


def _names_needed(finder: Finder, start: str) -> set[str]:
    queue, names = [start], set[str]()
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
