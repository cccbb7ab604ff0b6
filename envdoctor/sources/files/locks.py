"""What the lock formats have in common."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable

from envdoctor.model import Location, Requirement, normalise
from envdoctor.sources.files import conditions, dialects
from envdoctor.sources.files.document import Document, Lock
from envdoctor.text import shown


def beside(document: Document, manifests: tuple[str, ...], command: str) -> Lock:
    """The lock of a project whose manifest is the first of these files in its folder."""
    folder = os.path.dirname(document.path)
    paths = (os.path.join(folder, name) for name in manifests)
    source = next((shown(path) for path in paths if os.path.isfile(path)), "")
    return Lock(source, f"cd {quoted(folder)} && {command}" if folder else command)


def pinned(name: str, version: str, location: Location, url: str = "") -> Requirement:
    specifier = f"=={version}" if dialects.is_version(version) else ""
    return Requirement(normalise(name), specifier, location, url=url or ("" if specifier else "unversioned"))


def parents(edges: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    """From (package, what it requires) to the packages that require each name."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for parent, child in edges:
        found[normalise(child)][normalise(parent)] = None
    return {child: tuple(names) for child, names in found.items()}


def add_to_groups(document: Document, requirement: Requirement, groups: Iterable[str]) -> None:
    for group in groups:
        document.offer(group)
        document.add(requirement, group)
    for extra in conditions.groups_in(requirement.marker):
        document.offer(extra)


def quoted(path: str) -> str:
    if re.fullmatch(r"\w[\w./-]*", path):
        return path
    import shlex

    return shlex.quote(f"./{path}" if path.startswith("-") else path)
