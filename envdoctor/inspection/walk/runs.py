"""Runs functions, each once for each of a few different sets of arguments."""

from __future__ import annotations

from typing import NamedTuple

from envdoctor.inspection.faults import CONDITION, Fault, escaping
from envdoctor.inspection.source.expressions import Node, is_guard
from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    UNKNOWN,
    Class,
    Function,
    Instance,
    Items,
    Managed,
    Module,
    Table,
    Value,
    is_literal,
    spoil,
)
from envdoctor.inspection.walk import (
    guesses,
    hints,
    namespaces,
    operators,
    signatures,
    statements,
)
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PROJECT, PYTHON

MOST_DEPTH, MOST_DEPTH_ON_IMPORT = 24, 3
MOST_RUNS, MOST_RUNS_ON_IMPORT, MOST_RUNS_OF_GUARD = 6, 3, 200


class Run(NamedTuple):
    value: Value
    faults: list[Fault]
    doubt: int  # of the path on which it was made; a much surer one may get further


def run(frame: Frame, function: Function, values: list[Value], named: Table) -> Run | None:
    """None when the call is not followed."""
    if not _may_follow(frame, function):
        return None
    known: dict[object, Run | None] = function.runs.setdefault(frame.importing, {})
    key: object = (*map(_key, values), _key(named))
    if key not in known and len(known) >= _most_runs(frame, function, values):
        if frame.importing or len(known) > 4 * MOST_RUNS:
            return None
        guesses.escape(frame, values, named)  # from here on, only the receiver tells runs apart
        receiver = values[:1] if function.owner and values and type(values[0]) in (Instance, Class) else []
        values, named, key = [*receiver, MISSING], Table(open=True), tuple(map(_key, receiver))
    if key in known and (not (made := known[key]) or made.doubt < frame.base + frame.doubt + 2 * CONDITION):
        for value in (*values, *named.items.values()):
            spoil(value)
        return made
    known[key] = None  # while it runs, so that recursion ends
    known[key] = execute(frame, function, values, named)
    return known[key]


def _most_runs(frame: Frame, function: Function, values: list[Value]) -> int:
    """A library may ask one function about each of its many optional packages."""
    if values and type(values[0]) is str and is_guard(("name", function.name)):
        return MOST_RUNS_OF_GUARD
    return MOST_RUNS_ON_IMPORT if frame.importing else MOST_RUNS


def _may_follow(frame: Frame, function: Function) -> bool:
    doubt, owner = frame.base + frame.doubt, function.module.owner
    if owner == PYTHON or (frame.module.owner == PYTHON and frame.steps is None):
        return False
    if frame.importing:
        return not doubt and frame.depth < MOST_DEPTH_ON_IMPORT
    in_budget = owner == PROJECT or frame.walk.budget > 0
    return in_budget and doubt <= frame.walk.farthest(function.module) and frame.depth < MOST_DEPTH


def _key(value: Value) -> object:
    kind = type(value)
    if kind is Table:
        return value.open, *(
            (key, _key(item)) for key, item in list(value.items.items())[:24] if type(item) is not Table
        )
    if kind is Instance:
        return value.of, value.exact, bool(value.scope) and value
    if kind in (Class, Module, Function) or kind in CONSTANTS:
        return kind, value
    return object() if kind in (tuple, Items, operators.Release) else kind


def execute(caller: Frame, function: Function, values: list[Value], named: Table) -> Run:
    code = caller.walk.code_of(function)
    if not code:
        return Run(UNKNOWN, [], 0)
    parameters, body, deferred, returns = code
    frame = Frame(caller.walk, function.module, signatures.bind(parameters, values, named), caller)
    frame.function, frame.closure = function, function.closure
    _fill(frame, parameters)
    frame.receiver = frame.scope.get(parameters[0][0]) if parameters[0] else None
    if statements.run(frame, body) is None:
        frame.give(None)
    faults = escaping(frame.faults)
    if deferred or (frame.yielded is not MISSING and function.kind != "contextmanager"):
        faults = escaping(
            fault._replace(doubt=fault.doubt + frame.cost()) for fault in faults
        )  # it runs later, if at all
    return Run(_result(frame, function, returns), faults, frame.base)


def _fill(frame: Frame, parameters: Node) -> None:
    """Give parameters their defaults, and those of unknown value the class that they are annotated with."""
    positional, _, keyword_only, _, _, defaults, annotated = parameters
    for name in (*positional, *keyword_only):
        if name not in frame.scope:
            default = defaults.get(name, ("other",))
            frame.scope[name] = _default(frame.module, default)
        if frame.scope[name] is UNKNOWN and name in annotated:
            frame.scope[name] = hints.instance_of(frame.module, annotated[name])


def _default(module: Module, node: Node) -> Value:
    if node[0] == "const":
        return node[1]
    text = namespaces.global_value(module, node[1]) if node[0] == "name" and node[1].isupper() else None
    return text if type(text) is str else hints.resolve(module, node)


def _result(frame: Frame, function: Function, returns: Node) -> Value:
    if function.name == "__init__":
        return frame.receiver  # so that a constructor which is recalled gives the instance that it filled
    if frame.yielded is not MISSING:
        return (
            Managed(frame.yielded) if function.kind == "contextmanager" else Items([frame.yielded], open=True)
        )
    if frame.result is UNKNOWN:
        return hints.instance_of(frame.module, returns)
    changed = function.wrappers and is_literal(frame.result)
    return UNKNOWN if frame.result is MISSING or changed else frame.result


def answer_of(frame: Frame, hook: Function, name: str, line: int) -> Value:
    """What a module's `__getattr__` gives for a name: MISSING if every way through it raises."""
    code = frame.walk.code_of(hook)
    if not code or frame.depth > MOST_DEPTH:
        return UNKNOWN
    frame.line = line
    inner = Frame(frame.walk, hook.module, signatures.bind(code[0], [name], Table()), frame)
    inner.function, inner.closure = hook, hook.closure
    _fill(inner, code[0])
    ended = statements.run(inner, code[1])
    frame.inherit([fault for fault in escaping(inner.faults) if fault.is_link], line)
    if inner.result is MISSING:
        return MISSING if ended == "raise" else UNKNOWN
    return UNKNOWN if type(inner.result) in CONSTANTS else inner.result
