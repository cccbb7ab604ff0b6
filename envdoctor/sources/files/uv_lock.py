"""uv.lock: one graph for every platform, extra and group, which is walked once for each group."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator

from envdoctor.model import normalise
from envdoctor.sources.files import conditions, locks, tables, toml
from envdoctor.sources.files.document import NEVER, Document, Selection
from envdoctor.sources.files.toml import Value

# Past these, a package counts as needed wherever its fork applies.
MAX_ROUTES = 8
MAX_CONDITIONS = 8

Route = frozenset[str]  # markers that must all hold
Node = tuple[int, str]  # a package's position, and one of its extras or groups


def read(document: Document) -> None:
    root = toml.load(document)
    document.python = root["requires-python"].text
    script = document.path.rpartition("/")[2].removesuffix(".lock")
    manifest, options = (
        (script, f" --script {locks.quoted(script)}") if script.endswith(".py") else ("pyproject.toml", "")
    )
    document.lock = locks.beside(document, (manifest,), f"uv lock{options}")
    graph = _Graph(root)
    unreached = set(graph.requirements)
    for group, starts in graph.starts().items():
        # Forks make the main list differ from group to group, so each holds its own copy.
        document.selections[group] = Selection((group,))
        for position, marker in graph.reach(starts):
            unreached.discard(position)
            document.add(graph.requirements[position]._replace(marker=marker), group)
    for position in unreached:
        document.add(graph.requirements[position], NEVER)


class _Graph:
    def __init__(self, root: Value) -> None:
        located = list(toml.tables_with_lines(root, "package"))
        self.packages = [package for package, _ in located]
        self.by_name: dict[str, list[int]] = defaultdict(list)
        for position, package in enumerate(self.packages):
            self.by_name[package["name"].text].append(position)
        members = root["manifest"]["members"].texts
        self.roots = [position for position, each in enumerate(self.packages) if _is_root(each, members)]
        self.edges = {node: list(self._targets(listed)) for node, listed in self._lists()}
        via = locks.parents(self._names_of_edges())
        self.requirements = {
            position: locks.pinned(
                package["name"].text, package["version"].text, location, _url(package)
            )._replace(via=via.get(package["name"].text, ()))
            for position, (package, location) in enumerate(located)
            if not _is_root(package, members)
        }

    def starts(self) -> dict[str, list[Node]]:
        main = [(position, "") for position in self.roots or range(len(self.packages))]
        found = {"": main}
        for position, part in self.edges:
            if part and position not in self.requirements:
                found.setdefault(normalise(part.removeprefix("group ")), list(main)).append((position, part))
        return found

    def reach(self, starts: list[Node]) -> Iterator[tuple[int, str]]:
        """The packages that these nodes need, each with the marker under which they do."""
        routes: dict[Node, list[Route]] = defaultdict(list)
        waiting = deque((node, Route()) for node in starts)
        while waiting:
            node, route = waiting.popleft()
            if any(known <= route for known in routes[node]):
                continue
            if len(routes[node]) == MAX_ROUTES or len(route) > MAX_CONDITIONS:
                route = Route()
            routes[node] = [*(known for known in routes[node] if not route <= known), route]
            waiting += ((target, route | markers) for target, markers in self.edges.get(node, ()))
        for (position, part), found in sorted(routes.items()):
            if not part and position in self.requirements:
                fork = conditions.either(map(_plain, self.packages[position]["resolution-markers"].texts))
                yield (
                    position,
                    conditions.both(
                        fork, conditions.either(conditions.both(*sorted(each)) for each in found)
                    ),
                )

    def _lists(self) -> Iterator[tuple[Node, Value]]:
        for position, package in enumerate(self.packages):
            yield (position, ""), package["dependencies"]
            yield from (((position, name), each) for name, each in package["optional-dependencies"].items())
            yield from (
                ((position, f"group {name}"), each) for name, each in package["dev-dependencies"].items()
            )

    def _targets(self, listed: Value) -> Iterator[tuple[Node, Route]]:
        for edge in listed:
            markers = Route(filter(None, [_plain(edge["marker"].text)]))
            for position in self.by_name.get(edge["name"].text, ()):
                if all(
                    edge[key].data in (None, self.packages[position][key].data)
                    for key in ("version", "source")
                ):
                    yield from (((position, extra), markers) for extra in ("", *edge["extra"].texts))

    def _names_of_edges(self) -> Iterator[tuple[str, str]]:
        names, roots = [package["name"].text for package in self.packages], set(self.roots)
        for (parent, _), targets in self.edges.items():
            yield from ((names[parent], names[child]) for (child, _), _ in targets if parent not in roots)


def _is_root(package: Value, members: tuple[str, ...]) -> bool:
    source = package["source"]
    return package["name"].text in members or "." in (source["editable"].data, source["virtual"].data)


def _url(package: Value) -> str:
    source = package["source"]
    return (
        tables.url_of(source) or source["editable"].text or source["directory"].text or source["virtual"].text
    )


def _plain(marker: str) -> str:
    """uv writes the extra `cpu` of `app`, when it conflicts with another, as `extra-3-app-cpu`."""
    encoded = r"(?<=')(?:extra|group)-(\d{1,4})-([^']+)"
    return (
        re.sub(encoded, lambda found: found[2][int(found[1]) + 1 :], marker) if "extra" in marker else marker
    )
