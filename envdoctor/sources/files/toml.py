"""TOML values that check their own type and know their place in the text."""

import functools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from envdoctor import tomlfile
from envdoctor.model import Location
from envdoctor.sources.files.document import Document, Place

T = TypeVar("T")
Keys = tuple[str | int, ...]

_TOKEN = re.compile(
    r'''#[^\n]*|"""(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'|'''
    r"""\d{4}-\d\d-\d\d \d\d:[\d:.+Zz-]+|[\[\]{}=,]|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)
_KINDS: dict[type, str] = {dict: "a table", list: "a list", str: "a string"}


class Spot(NamedTuple):
    key: int  # where its key starts, or the value itself in a list
    start: int
    end: int


class Value:
    """A value in a parsed document. One that is missing reads as empty."""

    def __init__(self, tree: "Tree", keys: Keys, data: Any) -> None:
        self.tree, self.keys, self.data = tree, keys, data

    def __bool__(self) -> bool:
        return self.data is not None

    def __getitem__(self, key: str) -> "Value":
        return Value(self.tree, (*self.keys, key), self._as(dict).get(key))

    def __iter__(self) -> Iterator["Value"]:
        return (Value(self.tree, (*self.keys, index), item) for index, item in enumerate(self._as(list)))

    def items(self) -> Iterator[tuple[str, "Value"]]:
        return ((key, self[key]) for key in self._as(dict))

    @property
    def text(self) -> str:
        return self._as(str)

    @property
    def texts(self) -> tuple[str, ...]:
        """A list of strings, or one string."""
        return (self.data,) if isinstance(self.data, str) else tuple(item.text for item in self)

    @property
    def is_table(self) -> bool:
        return isinstance(self.data, dict)

    @property
    def spot(self) -> Spot:
        prefixes = (self.keys[:length] for length in range(len(self.keys), 0, -1))
        return next((self.tree.spots[keys] for keys in prefixes if keys in self.tree.spots), Spot(0, 0, 0))

    @property
    def location(self) -> Location:
        return self.tree.document.at(self.spot.key)

    def add_requirements(self, group: str = "", **fields: Any) -> None:
        """Add the PEP 508 strings of this list to the document."""
        for item in self:
            if not item.is_table:
                self.tree.document.add_text(
                    item.text, Place(item.spot[1:], "array", self.keys), group, **fields
                )

    def _as(self, kind: type[T]) -> T:
        if self.data is None:
            return kind()
        if not isinstance(self.data, kind):
            name = ".".join(key for key in self.keys if isinstance(key, str)) or "the file"
            raise self.tree.document.refuse(f"expected {_KINDS[kind]} in {name}", self.location.line)
        return self.data


class Tree:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.text = document, text

    @functools.cached_property
    def spots(self) -> dict[Keys, Spot]:
        return _Scanner(self.text).scan() if self.text else {}


def load(document: Document, text: str | None = None) -> Value:
    """`text` replaces the document's, and has the same offsets."""
    text = document.text if text is None else text
    return Value(Tree(document, text), (), tomlfile.loads(text, document.path))


def tables_with_lines(root: Value, key: str) -> Iterator[tuple[Value, Location]]:
    """The `[[key]]` tables of a lock, each with the line of its name, found without scanning it all."""
    document, tables = root.tree.document, list(root[key])
    heads = list(re.finditer(rf"(?m)^\[\[{key}\]\](?:\s+name\b)?", document.text))
    if len(heads) != len(tables):
        return ((table, table["name"].location) for table in tables)
    return ((table, document.at(head.end() - 1)) for table, head in zip(tables, heads, strict=True))


class _Scanner:
    """Finds where each value is. The text has been parsed already, so it is known to be valid."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = (token for token in _TOKEN.finditer(text) if token[0][0] != "#")
        self.spots: dict[Keys, Spot] = {}
        self.lengths: dict[Keys, int] = {}  # of arrays of tables

    def scan(self) -> dict[Keys, Spot]:
        table: Keys = ()
        for token in self.tokens:
            if token[0] == "[":
                table = self._header(token)
            else:
                self._pair(table, token)
        return self.spots

    def _header(self, opening: re.Match[str]) -> Keys:
        is_array = self.text.startswith("[[", opening.start()) and bool(next(self.tokens))
        names = self._key(next(self.tokens), "]")
        keys: Keys = ()
        for position, name in enumerate(names, 1):
            keys += (name,)
            if is_array and position == len(names):
                self.lengths[keys] = self.lengths.get(keys, 0) + 1
                next(self.tokens)
            keys += (self.lengths[keys] - 1,) if keys in self.lengths else ()
            self.spots.setdefault(keys, Spot(opening.start(), opening.start(), opening.start()))
        return keys

    def _key(self, token: re.Match[str], closing: str) -> list[str]:
        names: list[str] = []
        while token[0] != closing:
            is_quoted = token[0][0] in "\"'"
            names += (
                [tomlfile.loads(f"k={token[0]}", "")["k"]] if is_quoted else filter(None, token[0].split("."))
            )
            token = next(self.tokens)
        return names

    def _pair(self, table: Keys, first: re.Match[str]) -> None:
        names = self._key(first, "=")
        for length in range(1, len(names)):
            self.spots.setdefault(
                (*table, *names[:length]), Spot(first.start(), first.start(), first.start())
            )
        self._value((*table, *names), first.start(), next(self.tokens))

    def _value(self, keys: Keys, key_start: int, first: re.Match[str]) -> None:
        last, count = first, 0
        while first[0] in ("[", "{") and (last := next(self.tokens))[0] not in ("]", "}"):
            if last[0] != "," and first[0] == "{":
                self._pair(keys, last)
            elif last[0] != ",":
                self._value((*keys, count), last.start(), last)
                count += 1
        self.spots[keys] = Spot(key_start, first.start(), last.end())
