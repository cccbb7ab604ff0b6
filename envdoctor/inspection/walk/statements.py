"""Runs blocks of statements."""

from __future__ import annotations

from collections.abc import Callable

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import (
    SETTING,
    UNKNOWN,
    Instance,
    Items,
    Managed,
    Table,
    Value,
    items_of,
)
from envdoctor.inspection.walk import (
    attributes,
    branches,
    calls,
    containers,
    definitions,
    expressions,
    handlers,
    imports,
)
from envdoctor.inspection.walk.frame import Frame

Exit = str | None  # how a block ends early: "return", "raise", "break" or "continue"


def run(frame: Frame, block: Node) -> Exit:
    if not frame.importing and frame.module.owner:
        frame.walk.budget -= len(block)
    for node in block:
        if ended := RUNNERS[node[0]](frame, node):
            return ended
    return None


def assign(frame: Frame, target: Node, value: Value) -> None:
    if target[0] == "name":
        frame.bind(target[1], value)
    elif target[0] == "attr":
        attributes.store(frame, expressions.evaluate(frame, target[1]), target[2], value)
    elif target[0] == "index":
        holder = expressions.evaluate(frame, target[1])
        containers.store(frame, holder, expressions.evaluate(frame, target[2]), value)
    elif target[0] == "sequence":
        _unpack(frame, target[2], value)
    elif target[0] == "star":
        assign(frame, target[1], UNKNOWN)


def _unpack(frame: Frame, targets: Node, value: Value) -> None:
    values = items_of(value)
    if values is None or len(values) != len(targets):
        values = [SETTING if value is SETTING else UNKNOWN] * len(targets)
    for target, item in zip(targets, values, strict=True):
        assign(frame, target, item)


def _do(frame: Frame, node: Node) -> None:
    value = expressions.evaluate(frame, node[1])
    # A bare name at the top of a module is a test of whether it is defined.
    if (
        node[1][0] == "name"
        and value is UNKNOWN
        and not (frame.function or node[1][1] in frame.scope or frame.module.stars)
    ):
        frame.fail(Fault("raise", "NameError"), 0)


def _assign(frame: Frame, node: Node) -> None:
    value = expressions.evaluate(frame, node[2])
    if value is UNKNOWN and branches.reads_environment(frame, node[2]):
        value = SETTING
    elif not frame.function and node[1] != (("name", "__all__"),):
        _expect_content(value)
    for target in node[1]:
        assign(frame, target, value)


def _expect_content(value: Value) -> None:
    """An empty container outside functions is a registry, which code that is not followed will fill."""
    if type(value) is Table and not (value.items or value.open):
        value.open = value.awaits_content = True
    elif type(value) is Items and not value.items:
        value.open = True


def _annotate(frame: Frame, node: Node) -> None:
    _, target, annotation, value = node
    if value:
        _assign(frame, ("assign", (target,), value))
    elif frame.klass:
        assign(frame, target, UNKNOWN)
    expressions.evaluate(frame, annotation)


def _delete(frame: Frame, node: Node) -> None:
    for target in node[1]:
        if target[0] == "name" and not frame.doubt:
            frame.scope.pop(target[1], None)
        elif target[0] == "index":
            containers.discard(frame, *(expressions.evaluate(frame, part) for part in target[1:]))


def _share(frame: Frame, node: Node) -> None:
    if frame.function:
        frame.shared += node[1]


def _with(frame: Frame, node: Node) -> Exit:
    _, manager, enter, target, body, line = node
    value = expressions.evaluate(frame, manager)
    if type(value) is Instance:
        value = calls.call(frame, attributes.get(frame, value, enter, line, quiet=True), [], Table(), line)
    else:
        value = value.entered if type(value) is Managed else UNKNOWN
    assign(frame, target, value)
    return run(frame, body)


def _return(frame: Frame, node: Node) -> Exit:
    frame.give(expressions.evaluate(frame, node[1]))
    return "return"


def _raise(frame: Frame, node: Node) -> Exit:
    _, raised, line = node
    if not frame.doubt:
        name = raised[1 + (raised[0] == "attr")] if raised and raised[0] in ("name", "attr") else "Exception"
        frame.fail(Fault("raise", name), line)
    return "raise"


RUNNERS: dict[str, Callable[[Frame, Node], Exit]] = {
    "do": _do,
    "assign": _assign,
    "annotate": _annotate,
    "delete": _delete,
    "share": _share,
    "with": _with,
    "return": _return,
    "raise": _raise,
    "leave": lambda frame, node: "break" if node[1] else "continue",
    "import": lambda frame, node: imports.run_import(frame, node),
    "from": lambda frame, node: imports.run_from(frame, node),
    "def": lambda frame, node: definitions.define_function(frame, node),
    "class": lambda frame, node: definitions.define_class(frame, node),
    "if": lambda frame, node: branches.run_if(frame, node),
    "for": lambda frame, node: branches.run_for(frame, node),
    "try": lambda frame, node: handlers.run_try(frame, node),
}
