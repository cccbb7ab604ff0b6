"""Pipenv's Pipfile.lock."""

import json
import re
from collections.abc import Iterator

from envdoctor.sources.files import locks, pipfile, tables
from envdoctor.sources.files.document import NEVER, Document
from envdoctor.sources.files.toml import Tree, Value


def read(document: Document) -> None:
    try:
        root = Value(Tree(document, ""), (), json.loads(document.text))
    except ValueError as error:
        cause, line = getattr(error, "msg", error), getattr(error, "lineno", None)
        raise document.refuse(f"not valid JSON: {cause}", line) from None
    document.lock = locks.beside(document, ("Pipfile",), "pipenv lock")
    pipfile.read_settings(document, root["_meta"]["sources"], root["_meta"]["requires"])
    offsets = dict(_offsets(document.text))
    main = {name for name, _ in root["default"].items()}
    for category, packages in root.items():
        document.offer(group := pipfile.group_of(category))
        for name, package in packages.items() if category != "_meta" else ():
            location = document.at(offsets.get((category, name), 0))
            found = locks.pinned(name, package["version"].text.lstrip("="), location, tables.url_of(package))
            # Pipenv installs the main list's version of a package that is in both.
            shadowed = group and name in main
            document.add(found._replace(marker=tables.marker_of(package)), NEVER if shadowed else group)


def _offsets(text: str) -> Iterator[tuple[tuple[str, ...], int]]:
    """Where the key of each object starts, by its path."""
    path: list[str] = []
    for token in re.finditer(r'"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\{)?|[{}]', text):
        if token[0] == "}":
            path.pop()
        elif token[2] or token[0] == "{":
            path.append(token[1] or "")
            yield tuple(path[1:4]), token.start()
