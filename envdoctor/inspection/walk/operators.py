"""Comparisons and arithmetic, as far as guards need them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from packaging.version import Version

from envdoctor.inspection.values import (
    CONSTANTS,
    SETTING,
    UNKNOWN,
    Bound,
    Class,
    Function,
    Instance,
    Items,
    Module,
    Table,
    Value,
    is_plain,
    items_of,
    options_of,
    spoil,
)
from envdoctor.versions import parse

LONGEST = 2000
ORDERINGS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}
NEVER_NONE = (*CONSTANTS, tuple, Bound, Class, Function, Instance, Items, Module, Table)


class Release(NamedTuple):
    """A version that some library's version class has parsed."""

    version: Version


class VersionInfo(NamedTuple):
    major: int
    minor: int
    micro: int
    releaselevel: str = "final"
    serial: int = 0


def release(text: Value) -> Value:
    version = parse(text) if type(text) is str else None
    return Release(version) if version else SETTING


def unknown_from(*values: Value) -> Value:
    """What is computed from a setting is a setting."""
    return SETTING if any(part is SETTING for value in values for part in options_of(value)) else UNKNOWN


def bounded(value: Value) -> Value:
    """Code that doubles a string or a number on every line must not exhaust memory here."""
    size = (
        value.bit_length() if type(value) is int else len(value) if type(value) in (str, bytes, tuple) else 0
    )
    return value if size <= LONGEST else UNKNOWN


def compare(operators: Sequence[str], values: Sequence[Value]) -> Value:
    results = [_compare(name, *pair) for name, pair in zip(operators, pairwise(values), strict=True)]
    if False in results:
        return False
    return unknown_from(*values) if None in results else True


def _compare(name: str, left: Value, right: Value) -> bool | None:
    if name in ("Is", "IsNot", "In", "NotIn"):
        result = _same(left, right) if name.startswith("Is") else _holds(right, left)
        return result if result is None or name in ("Is", "In") else not result
    if Release in (type(left), type(right)):
        left, right = (side if type(side) is Release else release(side) for side in (left, right))
        return None if SETTING in (left, right) else bool(ORDERINGS[name](left, right))
    left, right = _comparable(left), _comparable(right)
    try:
        return None if left is UNKNOWN or right is UNKNOWN else bool(ORDERINGS[name](left, right))
    except TypeError:
        return None


def _comparable(value: Value) -> Value:
    if type(value) is Items:
        return list(value.items) if not value.open and all(map(is_plain, value.items)) else UNKNOWN
    return value if is_plain(value) or type(value) is VersionInfo else UNKNOWN


def _same(left: Value, right: Value) -> bool | None:
    if type(left) in NEVER_NONE and type(right) in NEVER_NONE:
        if left is right:
            return True
        if type(left) is not type(right) or type(left) in (bool, Class, Module):
            return None if getattr(left, "exact", True) is False else False
    return None


def _holds(container: Value, item: Value) -> bool | None:
    if not is_plain(item):
        return None
    if type(container) is str:
        return item in container if type(item) is str else None
    if type(container) is Table and item in container.items:
        return None if item in container.unsure else True
    if type(container) is Table:
        return None if container.open else False
    items = items_of(container)
    return item in items if items is not None and all(map(is_plain, items)) else None


def binary(name: str, left: Value, right: Value) -> Value:
    if name == "Add" and type(left) is Items:
        more = items_of(right)
        if more is not None and len(left.items) + len(more) <= LONGEST:
            return Items(left.items + more, open=left.open)
        return Items(left.items, open=True)
    if name in ("Add", "Sub") and type(left) is type(right) and type(left) in (int, str, tuple):
        return bounded(left + right) if name == "Add" else left - right if type(left) is int else UNKNOWN
    if name == "Mod" and type(left) is type(right) is str and left.count("%") == left.count("%s") == 1:
        return bounded(left % right)
    if name == "BitOr":
        spoil(left)
    return unknown_from(left, right)
