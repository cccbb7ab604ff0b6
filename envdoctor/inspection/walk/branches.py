"""Conditions and loops. One that cannot be decided is taken both ways, with more doubt."""

from __future__ import annotations

from collections.abc import Sequence

from envdoctor.inspection.faults import GUARDED
from envdoctor.inspection.source.bindings import bound_names
from envdoctor.inspection.source.expressions import Node, is_guard
from envdoctor.inspection.values import (
    CONSTANTS,
    SETTING,
    UNKNOWN,
    Bound,
    Class,
    Either,
    Function,
    Items,
    Module,
    Scope,
    Table,
    Value,
    any_item,
    items_of,
    join,
)
from envdoctor.inspection.walk import expressions, statements
from envdoctor.inspection.walk.frame import Frame

MOST_UNROLLED = 12


def truth(value: Value) -> bool | None:
    kind = type(value)
    if kind in CONSTANTS or kind is tuple:
        return bool(value)
    if kind in (Module, Function, Class, Bound):
        return True
    if kind in (Items, Table) and (items := items_of(value)) is not None:
        return bool(items)
    return None


def reads_environment(frame: Frame, node: Node) -> bool:
    """Whether the unknown value of an expression is likely a fact about versions or features."""
    if node[0] in ("compare", "not", "boolean"):
        return not frame.function or is_guard(node)
    return node[0] == "call" and is_guard(node[1])


def cost_of(frame: Frame, test: Node, value: Value) -> int:
    setting = value is SETTING or (type(value) is Either and any(part is SETTING for part in value.options))
    return frame.cost(setting or _is_flag(frame, test) or is_guard(test))


def _is_flag(frame: Frame, test: Node) -> bool:
    """Whether the test is of a module's global, or of whether one is None."""
    if test[0] == "not":
        return _is_flag(frame, test[1])
    if test[0] == "boolean":
        return any(_is_flag(frame, part) for part in test[2])
    if test[0] == "compare":
        return test[2][1] == ("const", None) and _is_flag(frame, test[2][0])
    if test[0] == "name" and frame.function:
        return not any(test[1] in scope for scope in (frame.scope, *frame.closure))
    return test[0] in ("name", "attr") and bool(test[1 + (test[0] == "attr")].isupper())


def run_if(frame: Frame, node: Node) -> statements.Exit:
    _, test, body, otherwise = node
    if test == ("compare", ("Eq",), (("name", "__name__"), ("const", "__main__"))) and not frame.module.owner:
        return either(frame, ((body, frame.cost()), (otherwise, frame.cost())))
    value = expressions.evaluate(frame, test)
    if (decided := truth(value)) is not None:
        return statements.run(frame, body if decided else otherwise)
    cost = cost_of(frame, test, value)
    if cost < GUARDED and _raises(body) != _raises(otherwise):
        # When one way only raises, every run that goes on takes the other.
        return either(frame, [(block, cost * _raises(block)) for block in (body, otherwise)])
    return either(frame, ((body, cost), (otherwise, cost)))


def _raises(block: Node) -> bool:
    return bool(block) and block[-1][0] == "raise"


def either(frame: Frame, ways: Sequence[tuple[Node, int]]) -> statements.Exit:
    """Run each block from the same state, and join the states of those that go on."""
    scope, doubt = frame.scope, frame.doubt
    before, after, exits, lasting = scope.copy(), [], [], 0
    for block, cost in ways:
        if not block:
            after.append(before)
            continue
        frame.doubt = doubt + cost
        ended = statements.run(frame, block)
        if frame.doubt > doubt + cost or (ended and ended != "raise"):
            lasting = max(lasting, cost, frame.doubt - doubt - cost)
        exits.append(ended) if ended else after.append(scope.copy())
        scope.clear()
        scope.update(before)
    frame.doubt = max(doubt, lasting)
    guard = any(cost >= GUARDED for _, cost in ways)
    _merge(scope, after, SETTING if guard else UNKNOWN)
    return None if after else min(exits, key=lambda ended: ended == "raise")


def _merge(scope: Scope, states: Sequence[Scope], unknown: Value) -> None:
    if states:
        scope.update(states[0])
    for state in states[1:]:
        for name, value in state.items():
            if scope.get(name, value) is not value:
                value = join(scope[name], value, unknown)
            scope[name] = value


def run_for(frame: Frame, node: Node) -> statements.Exit:
    _, target, iterable, body, otherwise = node
    value, doubt = expressions.evaluate(frame, iterable), frame.doubt
    items = items_of(value)
    if items is None or len(items) > MOST_UNROLLED:
        return _loop_once(frame, node, value)
    for item in items:
        statements.assign(frame, target, item)
        ended = statements.run(frame, body)
        if ended in ("return", "raise"):
            return ended
        if ended == "break" and frame.doubt == doubt:
            return None
        if frame.doubt > doubt:  # it may or may not have been left
            return _loop_once(frame, node, value)
    return statements.run(frame, otherwise)


def _loop_once(frame: Frame, node: Node, iterable: Value) -> statements.Exit:
    """One pass stands for all, so the constants that the body changes are forgotten first."""
    _, target, _, body, otherwise = node
    for name in bound_names(body):
        if type(frame.scope.get(name, UNKNOWN)) in (*CONSTANTS, tuple):
            frame.scope[name] = UNKNOWN
    statements.assign(frame, target, any_item(iterable))
    either(frame, ((body, frame.cost()), ((), 0)))
    if otherwise:
        either(frame, ((otherwise, frame.cost()), ((), 0)))
    return None
