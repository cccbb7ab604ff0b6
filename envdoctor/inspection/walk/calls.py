"""Calls: whether the arguments fit, and what comes back."""

from __future__ import annotations

from envdoctor.inspection.faults import CONDITION, FAR, GUESSED_CALL
from envdoctor.inspection.values import (
    SETTING,
    UNKNOWN,
    Bound,
    Class,
    Either,
    Function,
    Instance,
    Native,
    Table,
    Value,
    is_literal,
    join_all,
)
from envdoctor.inspection.walk import (
    attributes,
    guesses,
    members,
    natives,
    operators,
    runs,
    signatures,
    wrappers,
)
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PYTHON

VERSION_PARSERS = {"parse", "parse_version", "Version", "LooseVersion", "StrictVersion"}


def call(
    frame: Frame, callee: Value, values: list[Value], named: Table, line: int, *, follow: bool = True
) -> Value:
    kind = type(callee)
    frame.line = line
    if kind is Native:
        return natives.call(frame, callee, values, named, line)
    if kind in (Function, Class) and values and _parses_versions(callee):
        return operators.release(values[0])
    if kind is Function:
        return _call_function(frame, Bound(callee, None), values, named, follow)
    if kind is Bound:
        return _call_function(frame, callee, [callee.receiver, *values], named, follow)
    if kind is Class:
        return _construct(frame, callee, values, named, follow)
    if kind is Instance:
        method = attributes.get(frame, callee, "__call__", line, quiet=True)
        return call(frame, method if type(method) is Bound else UNKNOWN, values, named, line, follow=follow)
    if kind is Either:
        return _call_either(frame, callee, values, named, follow)
    guesses.escape(frame, values, named)
    return SETTING if callee is SETTING else UNKNOWN


def _parses_versions(callee: Function | Class) -> bool:
    return callee.name in VERSION_PARSERS and "version" in callee.module.name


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
    initialiser, sure = members.find(klass.mro, "__init__")
    chooses_class = type(members.find(klass.mro, "__new__")[0]) is Function
    if klass.takes_fields:
        frame.inherit(signatures.unknown_fields(klass, named) if not frame.guarded else (), frame.line)
    if type(initialiser) is Function:
        altered = chooses_class or any(base.open for base in klass.mro if type(base) is Class)
        made = _call_function(
            frame, Bound(initialiser, instance, sure and not altered), [instance, *values], named, follow
        )
        instance = made if type(made) is Instance and made.of is klass else instance
    else:
        guesses.escape(frame, values, named)
    instance.exact &= not chooses_class
    guesses.note_built(frame, instance)
    return instance if klass.module.owner != PYTHON else UNKNOWN


def _call_function(frame: Frame, callee: Bound, values: list[Value], named: Table, follow: bool) -> Value:
    function, line = callee.function, frame.line
    if callee.sure and _does_not_fit(frame, function, values, named):
        return UNKNOWN
    if function.module.summary and function.module.summary.hooks and _names_itself(frame, values):
        frame.module.open = True  # the callee may put another object in its place
    overridable = not (callee.sure or members.is_exact(callee.receiver))
    doubt = function.doubt + frame.cost() * (bool(function.wrappers or overridable) and not frame.importing)
    frame.doubt += doubt
    run = runs.run(frame, function, values, named) if follow else None
    frame.use(function, run.faults if run else [], line)
    frame.doubt -= doubt
    if not run:
        guesses.escape(frame, values, named)
    return UNKNOWN if not run or (overridable and is_literal(run.value)) else run.value


def _does_not_fit(frame: Frame, function: Function, values: list[Value], named: Table) -> bool:
    """Note a fault if another party's function rejects the arguments."""
    if frame.module.owner in (function.module.owner, PYTHON) or function.doubt or frame.guarded:
        return False
    if (function.wrappers and not named.items) or not (code := frame.walk.code_of(function)):
        return False
    faults = signatures.mismatches(function, code[0], values, named)
    if function.wrappers:
        faults = [fault for fault in faults if wrappers.pass_on(frame.walk, function, fault.keyword)]
    # On an unsure path, a base class's call of a stale override is likely one that nobody makes.
    caller = frame.function and frame.function.owner
    stale = frame.base >= GUESSED_CALL and function.owner is not None and caller in function.owner.mro[1:]
    doubt = (FAR if function.name == "__init__" else GUESSED_CALL) * stale
    frame.inherit(faults, frame.line, CONDITION * bool(function.wrappers) + doubt)
    return bool(faults)


def _names_itself(frame: Frame, values: list[Value]) -> bool:
    """A plain module that does so spells out what it adds. A package may add whatever its files hold."""
    at_top = bool(frame.module.folders) and not frame.function
    return at_top and any(type(value) is str and value == frame.module.name for value in values)
