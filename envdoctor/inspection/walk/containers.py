"""Dictionaries and lists, which carry keyword arguments, `__all__` and parts of versions."""

from __future__ import annotations

from collections.abc import Iterable

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import (
    MISSING,
    SETTING,
    UNKNOWN,
    Class,
    Items,
    Module,
    Namespace,
    Native,
    Table,
    Value,
    any_item,
    is_plain,
    items_of,
    join,
    join_all,
    spoil,
)
from envdoctor.inspection.walk import expressions, guesses, operators
from envdoctor.inspection.walk.frame import Frame


def table(frame: Frame, pairs: Iterable[Node]) -> Table:
    """A dictionary display, or the keywords of a call. A pair with no key is `**value`."""
    made = Table()
    for key, node in pairs:
        if key is None:
            update(made, expressions.evaluate(frame, node), sure=True)
            continue
        name, value = expressions.evaluate(frame, key), expressions.evaluate(frame, node)
        if is_plain(name):
            made.items[name] = value
        else:
            made.open = True
    return made


def update(target: Table, source: Value, *, sure: bool) -> None:
    if type(source) is not Table:
        target.open = True
        target.items = dict.fromkeys(target.items, UNKNOWN)
        return
    target.open |= source.open
    for key, value in list(source.items.items()):
        _put(target, key, value, sure=sure and key not in source.unsure)


def _put(target: Table, key: Value, value: Value, *, sure: bool) -> None:
    if sure:
        target.unsure.discard(key)
    elif key in target.items:
        value = join(target.items[key], value)
    else:
        target.unsure.add(key)
    target.items[key] = value


def item(frame: Frame, holder: Value, key: Value) -> Value:
    if type(holder) is Class or (type(holder) is Native and holder.name == "typing.Generic"):
        return holder  # a generic class
    if type(holder) is Table:
        return _value_of(frame, holder, key)
    sequence = holder if type(holder) in (str, operators.VersionInfo) else items_of(holder)
    try:
        found = sequence[key]  # type: ignore[index]
    except (TypeError, IndexError, ValueError):
        return any_item(holder) if key is UNKNOWN else operators.unknown_from(holder)
    if type(key) is slice and type(found) is list:
        return Items(found) if type(holder) is Items else tuple(found)
    return found


def _value_of(frame: Frame, holder: Table, key: Value) -> Value:
    if not is_plain(key):
        return join_all([*list(holder.items.values())[:4], UNKNOWN])
    if key not in holder.items and not holder.open:
        frame.fail(Fault("raise", "KeyError"), frame.line)
    value = holder.items.get(key, UNKNOWN)
    return join(value, UNKNOWN) if holder.open and key in holder.unsure else value


def store(frame: Frame, holder: Value, key: Value, value: Value) -> None:
    if type(holder) is Table and is_plain(key):
        _put(holder, key, value, sure=not frame.doubt)
    elif type(holder) is Namespace:
        scope = holder.module.scope
        flags = [name for name in scope if type(scope[name]) is bool and type(value) is bool]
        kept = value if type(value) is Module and not (frame.doubt or frame.function) else UNKNOWN
        scope.update({key: kept} if type(key) is str else dict.fromkeys(flags, SETTING))
    else:
        guesses.note_handed(frame, value)
        spoil(holder)


def discard(frame: Frame, holder: Value, key: Value) -> None:
    if type(holder) is not Table or not is_plain(key):
        spoil(holder)
    elif frame.doubt and key in holder.items:
        holder.unsure.add(key)
    else:
        holder.items.pop(key, None)
        holder.unsure.discard(key)


def call_table(frame: Frame, holder: Table, method: str, values: list[Value], named: Table) -> Value:
    key = values[0] if values else UNKNOWN
    if method in ("get", "pop", "setdefault") and is_plain(key):
        return _fetch(frame, holder, method, key, values[1] if len(values) > 1 else None)
    if method == "update":
        if holder.awaits_content and not (frame.function or frame.doubt):
            holder.open = holder.awaits_content = False  # its own module fills it, as a display would
        for source in (*values, named):
            update(holder, source, sure=not frame.doubt)
    elif method == "copy":
        update(copy := Table(), holder, sure=True)
        return copy
    elif method in ("items", "keys", "values"):
        return Items(getattr(holder.items, method)(), open=items_of(holder) is None)
    elif method == "get":
        return _value_of(frame, holder, key)
    else:
        spoil(holder)
    return UNKNOWN


def _fetch(frame: Frame, holder: Table, method: str, key: Value, default: Value) -> Value:
    default = UNKNOWN if default is MISSING else default
    value = holder.items.get(key, default)
    if key in holder.unsure or (holder.open and key not in holder.items):
        value = join(join(value, default), UNKNOWN)
    if method == "pop":
        discard(frame, holder, key)
    elif method == "setdefault":
        _put(holder, key, value, sure=not frame.doubt)
    return value


def call_items(frame: Frame, holder: Items, method: str, values: list[Value]) -> Value:
    if method == "copy":
        return Items(holder.items, open=holder.open)
    added = (
        values
        if method in ("append", "add")
        else items_of(values[0])
        if method == "extend" and values
        else None
    )
    if added is not None and len(holder.items) < operators.LONGEST:
        holder.items += [value for value in added if value is not MISSING]
        guesses.note_handed(frame, *added[:1])
    if method not in ("count", "index", "sort") and (added is None or frame.doubt or frame.function):
        holder.open = True
    return UNKNOWN
