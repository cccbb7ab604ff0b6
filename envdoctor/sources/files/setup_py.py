"""setup.py, which is never run: only what is written out literally is read."""

import ast
import bisect
import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from envdoctor.errors import InputError
from envdoctor.model import Location, normalise
from envdoctor.pythonfile import UNPARSABLE, tree_of
from envdoctor.sources.files import conditions
from envdoctor.sources.files.document import Document, Place

MAX_CHARACTERS = 2**20
MAX_STEPS = 100_000  # names can be made to refer to each other in exponentially many ways
_COMPUTED = "computed by code, which is never run"


def read(document: Document) -> None:
    document.library = True
    script = _Script(document, _parse(document))
    arguments = dict(script.setup_arguments())
    document.python = script.string(arguments.get("python_requires"))
    script.read_list(arguments.get("install_requires"), "install_requires", "")
    script.read_list(arguments.get("setup_requires"), "setup_requires", "", role="build")
    extras = dict(script.pairs(arguments.get("extras_require"), "extras_require"))
    if "tests_require" in arguments:
        extras.setdefault("tests", arguments["tests_require"])
    for key, listed in extras.items():
        extra, _, marker = key.partition(":")
        document.offer(normalise(extra))
        script.read_list(listed, f"the extra {key}", normalise(extra), marker.strip())
    document.fold_own_extras(normalise(script.string(arguments.get("name"))))


def _parse(document: Document) -> ast.Module:
    if len(document.text) > MAX_CHARACTERS:
        raise document.refuse(f"longer than the limit of {MAX_CHARACTERS:,} characters")
    try:
        return tree_of(document.text)
    except UNPARSABLE as error:  # perhaps Python 2, or newer than this one
        location = Location(document.path, getattr(error, "lineno", None))
        document.skip(
            "the dependencies", location, f"cannot be parsed: {getattr(error, 'msg', 'too complex')}"
        )
        return ast.Module([], [])


class _Script:
    def __init__(self, document: Document, tree: ast.Module) -> None:
        self.document, self.lines, self.nodes = document, document.split_lines(), list(ast.walk(tree))
        self.assigned: dict[str, list[ast.expr]] = defaultdict(list)
        self.changed: dict[str, ast.expr] = {}  # names whose value is added to later
        self.steps = itertools.count()
        for node in self.nodes:
            self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets=[ast.Name(name)], value=value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                self.assigned[name].append(value)
            case (
                ast.AugAssign(target=ast.Name(name) as place)
                | ast.Attribute(ast.Name(name) as place, "append" | "extend" | "insert" | "update" | "remove")
                | ast.Subscript(ast.Name(name) as place, _, ast.Store())
            ):
                self.changed.setdefault(name, place)

    def setup_arguments(self) -> Iterator[tuple[str, ast.expr]]:
        for node in self.nodes:
            match node:
                case ast.Call(ast.Name("setup") | ast.Attribute(_, "setup")):
                    yield from self._keywords(node, "the arguments of setup()")

    def string(self, node: ast.expr | None) -> str:
        value = node and self._followed(node, "")
        return value.value if isinstance(value, ast.Constant) and isinstance(value.value, str) else ""

    def pairs(self, node: ast.expr | None, what: str) -> Iterator[tuple[str, ast.expr]]:
        match value := node and self._followed(node, what):
            case ast.Dict(keys, values):
                for key, item in zip(keys, values, strict=True):
                    yield from [(self.string(key), item)] if self.string(key) else self._unknown(item, what)
            case ast.Call(ast.Name("dict")):
                yield from self._keywords(value, what)
            case ast.expr():
                self._unknown(value, what)

    def read_list(
        self, node: ast.expr | None, what: str, group: str, marker: str = "", **fields: Any
    ) -> None:
        first = len(self.document.entries)
        for text, place in self._strings(node, what, None, set()) if node else ():
            try:
                self.document.add_text(text, place, group, **fields)
            except InputError as error:
                self.document.skip(what, self.document.at(place.item[0]), error.cause)
        self.document.entries[first:] = [
            entry._replace(requirement=entry[0]._replace(marker=conditions.both(marker, entry[0].marker)))
            for entry in self.document.entries[first:]
        ]

    def _strings(
        self, node: ast.expr, what: str, holder: ast.expr | None, seen: set[ast.expr]
    ) -> Iterator[tuple[str, Place]]:
        value = self._followed(node, what)
        if value in seen:
            return
        seen.add(value)
        match value:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                for item in items:
                    yield from self._strings(item, what, value, seen)
            case ast.BinOp(left, ast.Add(), right) if holder is None:
                yield from (
                    found for side in (left, right) for found in self._strings(side, what, None, seen)
                )
            case ast.Starred(inner):
                yield from self._strings(inner, what, None, seen)
            case ast.Constant(str(text)):
                in_list = holder and value is node and "\n" not in text
                place = Place(
                    self._span(value), "array" if in_list else "section", holder if in_list else value
                )
                lines = (line.partition(" #")[0].strip() for line in text.splitlines())
                yield from ((line, place) for line in lines if line and not line.startswith("#"))
            case _:
                self._unknown(value, what)

    def _keywords(self, call: ast.Call, what: str) -> Iterator[tuple[str, ast.expr]]:
        for keyword in call.keywords:
            yield from [(keyword.arg, keyword.value)] if keyword.arg else self.pairs(keyword.value, what)

    def _followed(self, node: ast.expr, what: str) -> ast.expr:
        """The value of a name that is assigned once, or of a literal key in such a dictionary."""
        if next(self.steps) == MAX_STEPS:
            raise self.document.refuse(f"its lists take more than {MAX_STEPS:,} steps to follow")
        match node:
            case ast.Name(name) if len(self.assigned.get(name, ())) == 1:
                if what and name in self.changed:
                    self._unknown(self.changed[name], f"part of {what}")
                return self.assigned[name][0]
            case ast.Subscript(ast.Name() as table, ast.Constant(str(key))):
                return dict(self.pairs(table, what)).get(key, node)
        return node

    def _unknown(self, node: ast.expr, what: str) -> tuple[()]:
        if what:
            self.document.skip(what, Location(self.document.path, node.lineno), _COMPUTED)
        return ()

    def _span(self, node: ast.expr) -> tuple[int, int]:
        return self._offset(node.lineno, node.col_offset), self._offset(
            node.end_lineno or 1, node.end_col_offset or 0
        )

    def _offset(self, line: int, column: int) -> int:
        """ast counts columns in bytes."""
        text = self.lines[line - 1]
        characters = column if text.isascii() else bisect.bisect(_byte_ends(text), column)
        return self.document.line_starts[line - 1] + characters


@functools.lru_cache(maxsize=1)
def _byte_ends(text: str) -> list[int]:
    return list(itertools.accumulate(len(character.encode()) for character in text))
