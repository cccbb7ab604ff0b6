"""Who pulled each package of a finding in, and on which line."""

from collections import deque
from collections.abc import Iterable, Mapping

from envdoctor.model import Finding, Package, Requirement


def attribute(
    finding: Finding,
    requirements: Iterable[Requirement],
    parents: Mapping[str, Iterable[str]],
    verb: str = "installed for",
) -> Finding:
    """`parents` gives, for each name, the names that require it."""
    involved = [package.name for package in finding.packages]
    listed = _by_name(requirements)
    packages, locations = [], []
    for package in finding.packages:
        chain = _chain(package.name, listed, parents, involved)
        if start := listed.get(chain[0]):
            locations.append(start.location)
        packages.append(package._replace(origin=package.origin or _origin(package, chain, start, verb)))
    return finding._replace(
        packages=tuple(packages), locations=tuple(dict.fromkeys((*finding.locations, *locations)))
    )


def _by_name(requirements: Iterable[Requirement]) -> dict[str, Requirement]:
    """Of several entries for one name, the one that decides its version."""
    listed: dict[str, Requirement] = {}
    for each in requirements:
        listed[each.name] = max(each, listed[each.name], key=_say) if each.name in listed else each
    return listed


def _say(entry: Requirement) -> tuple[bool, ...]:
    return entry.role == "override", bool(entry.pin), entry.role == "install"


def _origin(package: Package, chain: list[str], start: Requirement | None, verb: str) -> str:
    if len(chain) > 1:
        return f"{verb} {' > '.join(chain[:-1])}"
    if start:
        return str(start.location) + (f", for {', '.join(start.via[:3])}" if start.via else "")
    return ""


def _chain(
    name: str, listed: Mapping[str, Requirement], parents: Mapping[str, Iterable[str]], involved: list[str]
) -> list[str]:
    """The shortest way down to `name` from a listed package, or else from one that nothing requires."""
    queue, seen = deque([[name]]), {name}
    from_root = None
    while queue:
        chain = queue.popleft()
        if chain[0] in listed:
            return chain
        above = sorted(parents.get(chain[0], ()), key=lambda parent: (parent not in involved, parent))
        from_root = from_root or (None if above else chain)
        queue.extend([parent, *chain] for parent in above if parent not in seen)
        seen.update(above)
    return from_root or [name]
