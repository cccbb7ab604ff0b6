"""poetry.lock. Groups and markers are in it from Poetry 2 on; older ones say less."""

from collections import defaultdict
from collections.abc import Iterator

from envdoctor.model import name_of, normalise
from envdoctor.sources.files import conditions, dialects, locks, toml
from envdoctor.sources.files.document import NEVER, Document
from envdoctor.sources.files.toml import Value


def read(document: Document) -> None:
    root = toml.load(document)
    document.lock = locks.beside(document, ("pyproject.toml",), "poetry lock")
    document.python = dialects.to_pep440(root["metadata"]["python-versions"].text, "poetry") or ""
    packages = list(root["package"])
    edges = [(each["name"].text, name) for each in packages for name, _ in each["dependencies"].items()]
    via, extras, forks = (
        locks.parents(edges),
        _extras_by_package(root["extras"], edges),
        dict(_forks(packages)),
    )
    for package, location in toml.tables_with_lines(root, "package"):
        source = package["source"]
        if source["type"].text == "legacy":
            document.name_index(source["url"].text)
        url = source["url"].text if source["type"].text != "legacy" else ""
        found = locks.pinned(package["name"].text, package["version"].text, location, url)
        for group, marker in _groups(package, extras.get(found.name, [])):
            marker = conditions.both(marker, forks.get(package.keys, ""))
            locks.add_to_groups(document, found._replace(marker=marker, via=via.get(found.name, ())), [group])
    document.selections.pop(NEVER, None)


def _groups(package: Value, extras: list[str]) -> Iterator[tuple[str, str]]:
    markers = package["markers"]
    for name in package["groups"].texts or (package["category"].text or "main",):
        marker = (markers[name] if markers.is_table else markers).text
        if name == "main" and package["optional"].data and not package["groups"]:
            yield from ((extra, marker) for extra in extras or [NEVER])
        else:
            yield "" if name == "main" else normalise(name), marker


def _extras_by_package(extras: Value, edges: list[tuple[str, str]]) -> dict[str, list[str]]:
    children = locks.parents((child, parent) for parent, child in edges)
    found: dict[str, list[str]] = defaultdict(list)
    for extra, names in extras.items():
        waiting = [name_of(name) for name in names.texts]
        while waiting:
            if normalise(extra) not in found[name := waiting.pop()]:
                found[name].append(normalise(extra))
                waiting += children.get(name, ())
    return found


def _forks(packages: list[Value]) -> Iterator[tuple[object, str]]:
    """Without markers, a Python gets the newest of a package's versions that supports it."""
    by_name: dict[str, list[Value]] = defaultdict(list)
    for package in packages:
        if not package["markers"]:
            by_name[normalise(package["name"].text)].append(package)
    for versions in (found for found in by_name.values() if len(found) > 1):
        below = ""
        for package in sorted(
            versions, key=lambda each: dialects.release(each["version"].text), reverse=True
        ):
            supported = dialects.clauses(
                dialects.to_pep440(package["python-versions"].text, "poetry") or "", "pep440"
            )
            floor = next((clause.version for clause in supported if clause.operator == ">="), "0")
            yield package.keys, conditions.both(f'python_full_version >= "{floor}"', below)
            below = f'python_full_version < "{floor}"'
