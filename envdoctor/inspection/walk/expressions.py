"""Evaluates expressions."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterator

from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import (
    MISSING,
    SETTING,
    UNKNOWN,
    Items,
    Native,
    Table,
    Value,
    any_item,
    is_plain,
    items_of,
    join,
    join_all,
)
from envdoctor.inspection.walk import (
    attributes,
    branches,
    calls,
    containers,
    definitions,
    namespaces,
    operators,
    statements,
)
from envdoctor.inspection.walk.frame import Frame

BUILTINS = {name: Native(name) for name in dir(builtins) if not name.startswith("_") or name == "__import__"}
MOST_COMPREHENDED = 16


def evaluate(frame: Frame, node: Node) -> Value:
    return EVALUATORS[node[0]](frame, node)


def _name(frame: Frame, node: Node) -> Value:
    name, module = node[1], frame.module
    if name in frame.scope and frame.scope is not module.scope:
        return frame.scope[name]
    for scope in frame.closure:
        if name in scope:
            return scope[name]
    value = namespaces.global_value(module, name)
    return BUILTINS.get(name, UNKNOWN) if value is MISSING else value


def _attribute(frame: Frame, node: Node) -> Value:
    return attributes.get(frame, evaluate(frame, node[1]), node[2], node[3])


def evaluate_call(frame: Frame, node: Node, follow: bool = True) -> Value:
    _, callee, arguments, keywords, line = node
    if callee[0] == "attr":
        target = attributes.get_method(frame, evaluate(frame, callee[1]), callee[2], callee[3])
    else:
        target = evaluate(frame, callee)
    positional = spread(frame, arguments)
    named = containers.table(frame, ((name and ("const", name), value) for name, value in keywords))
    return calls.call(frame, target, positional, named, line, follow=follow)


def spread(frame: Frame, nodes: Node) -> list[Value]:
    """The values of a list that may hold `*items`. MISSING ends it where the rest cannot be told."""
    values: list[Value] = []
    for node in nodes:
        if node[0] == "star":
            items = items_of(evaluate(frame, node[1]))
            values += [MISSING] if items is None else items
        else:
            values.append(evaluate(frame, node))
    for index, value in enumerate(values):
        if value is MISSING:
            return values[: index + 1]
    return values


def _sequence(frame: Frame, node: Node) -> Value:
    values = spread(frame, node[2])
    if values and values[-1] is MISSING:
        return Items(values[:-1], open=True)
    return tuple(values) if node[1] else Items(values)


def _boolean(frame: Frame, node: Node) -> Value:
    _, conjunction, parts = node
    doubt, undecided = frame.doubt, []
    for part in parts:
        value = evaluate(frame, part)
        decided = branches.truth(value)
        if decided is not None and decided != conjunction:
            break
        if decided is None and part is not parts[-1]:
            undecided.append(value)
            frame.doubt = max(frame.doubt, doubt + branches.cost_of(frame, part, value))
    frame.doubt = doubt
    if conjunction and decided is False:
        return value
    return join_all([*undecided, value])


def _not(frame: Frame, node: Node) -> Value:
    value = evaluate(frame, node[1])
    decided = branches.truth(value)
    return operators.unknown_from(value) if decided is None else not decided


def _compare(frame: Frame, node: Node) -> Value:
    values = [evaluate(frame, part) for part in node[2]]
    unlisted = frame.walk.unlisted and values[0] == frame.walk.unlisted
    if node[1] in (("In",), ("NotIn",)) and unlisted and _is_own_table(frame, node[2][1]):
        return node[1] == ("NotIn",)
    return operators.compare(node[1], values)


def _is_own_table(frame: Frame, node: Node) -> bool:
    """Whether it is a table that a lazy module's loader made from the arguments it was given."""
    return node[0] == "name" and any(node[1] in scope for scope in frame.closure)


def _choose(frame: Frame, node: Node) -> Value:
    _, test, first, second = node
    value = evaluate(frame, test)
    if (decided := branches.truth(value)) is not None:
        return evaluate(frame, first if decided else second)
    cost = branches.cost_of(frame, test, value)
    frame.doubt += cost
    result = join(evaluate(frame, first), evaluate(frame, second), SETTING if frame.guarded else UNKNOWN)
    frame.doubt -= cost
    return result


def _comprehension(frame: Frame, node: Node) -> Value:
    _, keyed, parts, loops = node
    before, doubt = frame.scope.copy(), frame.doubt
    made = Items()
    for _ in _passes(frame, loops, made):
        made.items.append(tuple([evaluate(frame, part) for part in parts]))
    frame.doubt = doubt
    frame.scope.update(before)
    if not keyed:
        return Items((item[0] for item in made.items), open=made.open)
    known = {key: value for key, value in made.items if is_plain(key)}
    return Table(open=True) if made.open or len(known) != len(made.items) else Table(known)


def _passes(frame: Frame, loops: Node, made: Items) -> Iterator[None]:
    """Bind the loop variables for each pass, or once for all when the passes cannot be told."""
    if not loops:
        yield
        return
    target, iterable, tests = loops[0]
    value = evaluate(frame, iterable)
    items = items_of(value)
    if items is None or len(items) > MOST_COMPREHENDED:
        items, made.open = [any_item(value)], True
        frame.doubt += frame.cost()
    for item in items:
        statements.assign(frame, target, item)
        if all(_may_pass(frame, test, made) for test in tests):
            yield from _passes(frame, loops[1:], made)


def _may_pass(frame: Frame, test: Node, made: Items) -> bool:
    value = evaluate(frame, test)
    if (decided := branches.truth(value)) is None:
        made.open = True
        frame.doubt = max(frame.doubt, branches.cost_of(frame, test, value))
    return decided is not False


def _format(frame: Frame, node: Node) -> Value:
    parts = [evaluate(frame, part) for part in node[1]]
    return operators.bounded("".join(map(str, parts))) if all(map(is_plain, parts)) else UNKNOWN


def _walrus(frame: Frame, node: Node) -> Value:
    value = evaluate(frame, node[2])
    statements.assign(frame, node[1], value)
    return value


def _yield(frame: Frame, node: Node) -> Value:
    value = evaluate(frame, node[1])
    frame.yielded = value if frame.yielded is MISSING else join(frame.yielded, value)
    return UNKNOWN


def _other(frame: Frame, node: Node) -> Value:
    for part in node[1]:
        evaluate(frame, part)
    return UNKNOWN


EVALUATORS: dict[str, Callable[[Frame, Node], Value]] = {
    "const": lambda frame, node: node[1],
    "name": _name,
    "attr": _attribute,
    "call": evaluate_call,
    "sequence": _sequence,
    "boolean": _boolean,
    "not": _not,
    "choose": _choose,
    "comprehension": _comprehension,
    "format": _format,
    "walrus": _walrus,
    "yield": _yield,
    "other": _other,
    "star": lambda frame, node: _other(frame, ("other", node[1:])),
    "lambda": lambda frame, node: definitions.new_function(frame, "<lambda>", node[1], node[2]),
    "dict": lambda frame, node: containers.table(frame, node[1]),
    "index": lambda frame, node: containers.item(frame, evaluate(frame, node[1]), evaluate(frame, node[2])),
    "slice": lambda frame, node: slice(*(evaluate(frame, part) for part in node[1])),
    "compare": _compare,
    "binary": lambda frame, node: operators.binary(
        node[1], evaluate(frame, node[2]), evaluate(frame, node[3])
    ),
}
