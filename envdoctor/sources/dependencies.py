"""What installed distributions require of each other."""

import functools
from collections.abc import Iterable

from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Parsed

from envdoctor.markers import holds
from envdoctor.model import Distribution, Environment, Location, Requirement, Target, normalise


def requirements_of(
    distribution: Distribution, target: Target, extras: Iterable[str] = ()
) -> list[Requirement]:
    """Those that apply. A line that today's packaging rejects costs only itself."""
    wanted = ("", *extras)
    lines = (line for line in distribution.requires if len(wanted) > 1 or "extra ==" not in line)
    parsed = filter(None, map(parse_requirement, lines))
    return [each for each in parsed if any(holds(each.marker, target, extra) for extra in wanted)]


def parents_in(environment: Environment) -> dict[str, list[str]]:
    """For each name, the distributions that require it."""
    parents: dict[str, list[str]] = {}
    for distribution in environment.distributions.values():
        for name in dict.fromkeys(each.name for each in requirements_of(distribution, environment.target)):
            parents.setdefault(name, []).append(distribution.name)
    return parents


@functools.cache
def parse_requirement(line: str) -> Requirement | None:
    try:
        parsed = Parsed(line)
    except InvalidRequirement:
        return None
    extras = tuple(sorted(parsed.extras))
    marker = str(parsed.marker or "")
    return Requirement(
        normalise(parsed.name), str(parsed.specifier), Location(""), extras, marker, url=parsed.url or ""
    )
