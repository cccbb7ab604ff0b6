"""Looking up one definition in a distribution's files, installed or in a wheel."""

import ast
import functools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from envdoctor.model import Distribution
from envdoctor.pythonfile import nodes_of
from envdoctor.sources.records import files_of, is_test
from envdoctor.text import read_or_empty

MAX_MOVED_COPIES = 3
Function = ast.FunctionDef | ast.AsyncFunctionDef


class Files(NamedTuple):
    paths: Sequence[str]
    read: Callable[[str], bytes]  # empty for one that cannot be read

    def like(self, path: str) -> list[str]:
        """The file itself or, where releases moved or rebuilt it, its namesakes."""
        if path in self.paths:
            return [path]
        namesakes = [each for each in self.paths if _stem(each) == _stem(path) and not is_test(each)]
        return [each for each in namesakes if each.endswith((".py", ".so", ".pyd"))][:MAX_MOVED_COPIES]

    def defining(self, keyword: str, name: str) -> list[str]:
        """The source files with a `class` or `def` of that name."""
        statement = f"{keyword} {name}".encode()
        pattern = re.compile(re.escape(statement) + rb"[(:\[]")
        sources = (path for path in self.paths if path.endswith(".py") and not is_test(path))
        return [path for path in sources if pattern.search(self.read(path))]

    def classes(self, path: str, name: str) -> list[ast.ClassDef]:
        return [node for node in self._nodes(path) if isinstance(node, ast.ClassDef) and node.name == name]

    def functions(self, path: str, owner: str, name: str) -> list[Function]:
        """`owner` is the class of a method, where it is known."""
        nodes = (
            [node for each in self.classes(path, owner) for node in ast.walk(each)]
            if owner
            else self._nodes(path)
        )
        return [node for node in nodes if isinstance(node, Function) and node.name == name]

    def _nodes(self, path: str) -> list[ast.AST]:
        return [node for each in self.like(path) for node in _parsed(self.read(each))]


def installed_files(distribution: Distribution) -> Files:
    return Files(files_of(distribution), lambda path: read_or_empty(os.path.join(distribution.root, path)))


def imports_in(source: bytes) -> dict[str, str]:
    """For each name that a file binds by an absolute import, the dotted name behind it."""
    return dict(binding for node in _parsed(source) for binding in _bindings(node))


def members_of(definition: ast.ClassDef) -> set[str]:
    """What its body defines, and what its methods assign on `self`."""
    statements = [
        part
        for node in definition.body
        for part in ([node] if isinstance(node, Function) else ast.walk(node))
    ]
    named = {node.name for node in statements if isinstance(node, Function | ast.ClassDef)}
    assigned = {
        node.id for node in statements if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    stores = (
        node
        for node in ast.walk(definition)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    )
    return named | assigned | {node.attr for node in stores if ast.unparse(node.value) == "self"}


def _bindings(node: ast.AST) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name.partition(".")[0], alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield from ((alias.asname or alias.name, f"{node.module}.{alias.name}") for alias in node.names)


@functools.lru_cache(maxsize=16)
def _parsed(source: bytes) -> list[ast.AST]:
    return list(nodes_of(source))


def _stem(path: str) -> str:
    return path.removesuffix("/__init__.py").rpartition("/")[2].partition(".")[0].lstrip("_")
