"""pylock.toml, the lock file of PEP 751."""

import os
import re

from envdoctor.model import name_of, normalise
from envdoctor.sources.files import compiled, locks, toml
from envdoctor.sources.files.document import Document, Lock, Selection
from envdoctor.sources.files.toml import Value

_EXPORTS = {"pdm": "pdm export -f pylock -o", "uv": "uv export -o", "pip": "pip lock . -o"}


def read(document: Document) -> None:
    root = toml.load(document)
    document.python = root["requires-python"].text
    document.lock = _lock(document, root["created-by"].text)
    document.selections[""] = Selection(("", "default", *map(normalise, root["default-groups"].texts)))
    via = locks.parents(
        (package["name"].text, needed) for package in root["packages"] for needed in _dependencies(package)
    )
    for package, location in toml.tables_with_lines(root, "packages"):
        url = _url(package)
        if url.rstrip("/") != ".":
            found = locks.pinned(package["name"].text, package["version"].text, location, url)
            locks.add_to_groups(
                document, found._replace(marker=package["marker"].text, via=via.get(found.name, ())), [""]
            )
    for label in document.selections.keys() - {""}:
        document.offer(label, *document.selections[""].groups)


def _lock(document: Document, tool: str) -> Lock:
    if recorded := re.search("uv pip compile|uv export", compiled.header_of(document)):
        return compiled.lock_of(document, recorded[0], hashed=False)
    command = f"{_EXPORTS.get(tool, _EXPORTS['uv'])} {locks.quoted(os.path.basename(document.path))}"
    return locks.beside(document, ("pyproject.toml",), command)


def _dependencies(package: Value) -> list[str]:
    noted = map(name_of, package["tool"]["pdm"]["dependencies"].texts)
    return [*(each["name"].text for each in package["dependencies"]), *noted]


def _url(package: Value) -> str:
    direct = (package[kind][key].text for kind in ("vcs", "directory", "archive") for key in ("url", "path"))
    return next(filter(None, direct), "")
