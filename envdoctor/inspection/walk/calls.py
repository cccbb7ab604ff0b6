"""Follows calls. A function is run once for each of a few different sets of arguments."""

from __future__ import annotations

from typing import NamedTuple

from envdoctor.inspection.faults import CONDITION, Fault, escaping
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    PROJECT,
    PYTHON,
    SETTING,
    UNKNOWN,
    Bound,
    Class,
    Either,
    Function,
    Instance,
    Items,
    Managed,
    Module,
    Native,
    Table,
    Value,
    join_all,
    spoil,
)
from envdoctor.inspection.walk import (
    annotations,
    attributes,
    guesses,
    natives,
    operators,
    signatures,
    statements,
)
from envdoctor.inspection.walk.frame import Frame, Walk

MOST_DEPTH, MOST_DEPTH_ON_IMPORT = 24, 3
MOST_RUNS, MOST_RUNS_ON_IMPORT = 6, 3
VERSION_PARSERS = {"parse", "parse_version", "Version", "LooseVersion", "StrictVersion"}


class Run(NamedTuple):
    value: Value
    faults: list[Fault]
    doubt: int  # of the path on which it was made; a much surer one may get further


def call(
    frame: Frame, callee: Value, values: list[Value], named: Table, line: int, *, follow: bool = True
) -> Value:
    kind = type(callee)
    frame.line = line
    if kind is Native:
        return natives.call(frame, callee, values, named, line)
    if (
        kind in (Function, Class)
        and callee.name in VERSION_PARSERS
        and "version" in callee.module.name
        and values
    ):
        return operators.release(values[0])
    if kind is Function:
        return _call_function(frame, callee, values, named, sure=True, follow=follow)
    if kind is Bound:
        return _call_function(
            frame, callee.function, [callee.receiver, *values], named, sure=callee.sure, follow=follow
        )
    if kind is Class:
        return _construct(frame, callee, values, named, follow)
    if kind is Instance:
        method = attributes.get(frame, callee, "__call__", line, quiet=True)
        return call(frame, method if type(method) is Bound else UNKNOWN, values, named, line, follow=follow)
    if kind is Either:
        return _call_either(frame, callee, values, named, follow)
    guesses.escape(frame, values, named)
    return SETTING if callee is SETTING else UNKNOWN


def _call_either(frame: Frame, callee: Either, values: list[Value], named: Table, follow: bool) -> Value:
    """With several candidates, a call that does not fit one was likely meant for another."""
    options, line = [option for option in callee.options if option is not None], frame.line
    first, cost = len(frame.faults), frame.cost(any(option is SETTING for option in options))
    frame.doubt += cost
    result = join_all([call(frame, option, values, named, line, follow=follow) for option in options])
    frame.doubt -= cost
    if len(options) > 1:
        frame.faults[first:] = [fault for fault in frame.faults[first:] if len(fault.chain) > 1]
    return result


def _construct(frame: Frame, klass: Class, values: list[Value], named: Table, follow: bool) -> Value:
    instance = Instance(klass)
    initialiser, sure = attributes.member(klass.mro, "__init__")
    own_new = attributes.member(klass.mro, "__new__")[0]
    if type(initialiser) is Function:
        sure = (
            sure
            and type(own_new) is not Function
            and not any(getattr(base, "open", False) for base in klass.mro)
        )
        made = _call_function(
            frame, initialiser, [instance, *values], named, sure=sure, follow=follow, constructing=True
        )
        instance = made if type(made) is Instance else instance
    else:
        guesses.escape(frame, values, named)
    if type(own_new) is Function:
        instance.exact = False
    guesses.note_built(frame, instance)
    return instance if klass.module.owner != PYTHON else UNKNOWN


def code_of(walk: Walk, function: Function) -> Node | None:
    if isinstance(function.code, int):
        module = function.module
        function.code = walk.store.function(walk.release(module), module.path, function.line, function.code)
    return function.code


def _call_function(
    frame: Frame,
    function: Function,
    values: list[Value],
    named: Table,
    *,
    sure: bool,
    follow: bool,
    constructing: bool = False,
) -> Value:
    line, foreign = frame.line, function.module.owner != frame.module.owner
    if (
        foreign
        and sure
        and not (function.wrapped or function.doubt or frame.guarded)
        and frame.module.owner != PYTHON
    ):
        code = code_of(frame.walk, function)
        if faults := code and signatures.mismatches(function, code[0], values, named):
            shape = signatures.shape(values, named)
            frame.inherit([each if each.keyword else each._replace(arguments=shape) for each in faults], line)
            return UNKNOWN
    overridable = bool(values) and type(values[0]) is Instance and not (values[0].exact or sure)
    doubt = function.doubt + frame.cost() * ((function.wrapped or overridable) and not frame.importing)
    frame.doubt += doubt
    run = (
        _run_or_recall(frame, function, values, named, constructing)
        if follow and _may_follow(frame, function)
        else None
    )
    if run:
        frame.inherit(run.faults, line)
    frame.doubt -= doubt
    if not run:
        guesses.escape(frame, values, named)
    return UNKNOWN if not run or (overridable and type(run.value) in (*CONSTANTS, tuple)) else run.value


def _may_follow(frame: Frame, function: Function) -> bool:
    doubt, owner = frame.base + frame.doubt, function.module.owner
    if owner == PYTHON or (frame.module.owner == PYTHON and frame.steps is None):
        return False
    if frame.importing:
        return not doubt and frame.depth < MOST_DEPTH_ON_IMPORT
    in_budget = owner == PROJECT or frame.walk.budget > 0
    return in_budget and doubt <= frame.walk.farthest(function.module) and frame.depth < MOST_DEPTH


def _run_or_recall(
    frame: Frame, function: Function, values: list[Value], named: Table, constructing: bool
) -> Run | None:
    runs = function.runs = function.runs or {}
    doubt = frame.base + frame.doubt
    key: object = (frame.importing, *map(_key, values), _key(named))
    if key not in runs and sum(known[0] == frame.importing for known in runs) >= (
        MOST_RUNS_ON_IMPORT if frame.importing else MOST_RUNS
    ):
        if frame.importing or len(runs) > 4 * MOST_RUNS:
            return None
        guesses.escape(frame, values, named)
        receiver = values[:1] if function.owner and values and type(values[0]) in (Instance, Class) else []
        values, named, key = [*receiver, MISSING], Table(open=True), (False, *map(_key, receiver))
    if key in runs and (not runs[key] or runs[key].doubt < doubt + 2 * CONDITION):
        for value in (*values, *named.items.values()):
            spoil(value)
        return runs[key]
    runs[key] = None  # while it runs, so that recursion ends
    run = execute(frame, function, values, named)
    runs[key] = run = run._replace(value=values[0]) if constructing else run
    return run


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
    code = code_of(caller.walk, function)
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
            frame.scope[name] = default[1] if default[0] == "const" else annotations.resolve(frame, default)
        if frame.scope[name] is UNKNOWN and name in annotated:
            frame.scope[name] = annotations.instance_of(frame, annotated[name])


def _result(frame: Frame, function: Function, returns: Node) -> Value:
    if frame.yielded is not MISSING:
        return (
            Managed(frame.yielded) if function.kind == "contextmanager" else Items([frame.yielded], open=True)
        )
    if frame.result is UNKNOWN:
        return annotations.instance_of(frame, returns)
    changed = function.wrapped and type(frame.result) in (*CONSTANTS, tuple)
    return UNKNOWN if frame.result is MISSING or changed else frame.result


def answer_of(frame: Frame, hook: Function, name: str, line: int) -> Value:
    """What a module's `__getattr__` gives for a name: MISSING if every way through it raises."""
    code = code_of(frame.walk, hook)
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
