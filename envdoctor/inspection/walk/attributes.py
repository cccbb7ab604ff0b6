"""Reading and writing an attribute of any value."""

from __future__ import annotations

from envdoctor.inspection.faults import CONDITION, Fault
from envdoctor.inspection.values import (
    MISSING,
    SETTING,
    UNKNOWN,
    Class,
    Either,
    Function,
    Instance,
    Items,
    Module,
    Super,
    Table,
    Value,
    is_literal,
    join,
    join_all,
    options_of,
    spoil,
)
from envdoctor.inspection.walk import guesses, members, namespaces, natives, operators
from envdoctor.inspection.walk.frame import Frame


def get(frame: Frame, holder: Value, name: str, line: int, *, quiet: bool = False) -> Value:
    """The attribute. When it is missing that is a fault, unless `quiet`, which gives MISSING."""
    if type(holder) is Either:
        return _of_either(frame, holder, name, line, quiet)
    value = _find(frame, holder, name, line)
    if value is not MISSING or quiet:
        return value
    if type(holder) is Module:
        message = f"module '{holder.name}' has no attribute '{name}'"
        frame.fail(Fault("name", "AttributeError", message, f"{holder.name}.{name}", (holder,)), line)
    else:
        frame.fail(members.fault(frame, holder, name), line, CONDITION * (not members.is_exact(holder)))
    return UNKNOWN


def get_method(frame: Frame, holder: Value, name: str, line: int) -> Value:
    """An attribute that is about to be called. Behind a condition, the holder may be of another class."""
    value = get(frame, holder, name, line)
    instances = (
        _others_instances(frame, holder) if value is UNKNOWN and frame.base + frame.doubt < CONDITION else []
    )
    if instances and all(members.has_only_data(frame, each, name) for each in instances):
        frame.fail(members.fault(frame, instances[0], name, "method"), line, CONDITION)
    return value


def _others_instances(frame: Frame, holder: Value) -> list[Instance]:
    """All that the value is known to be, if that is instances of classes in which this code has no part."""
    known = [option for option in options_of(holder) if option is not UNKNOWN and option is not None]
    if any(type(option) is not Instance for option in known):
        return []
    owners = {base.module.owner for each in known for base in each.of.mro if type(base) is Class}
    return [] if frame.module.owner in owners else known


def _find(frame: Frame, holder: Value, name: str, line: int) -> Value:
    kind = type(holder)
    if kind is Module:
        return namespaces.lookup(frame, holder, name, line)
    if kind is Instance:
        return members.of_instance(frame, holder, name, line)
    if kind is Class:
        return members.of_class(frame, holder, name, line)
    if kind is Super:
        return members.of_super(frame, holder, name, line)
    if kind in (str, tuple, Items, Table, operators.Release, operators.VersionInfo):
        return natives.attribute(holder, name)
    if holder is UNKNOWN or holder is SETTING:
        guesses.note_asked(frame, name, line)
    return SETTING if holder is SETTING else UNKNOWN


def _of_either(frame: Frame, holder: Either, name: str, line: int, quiet: bool) -> Value:
    options = [option for option in holder.options if option is not None]
    if len(options) == 1 and type(options[0]) is Module and not quiet:
        return get(frame, options[0], name, line)
    guesses.note_asked(frame, name, line)
    found = [_find(frame, option, name, line) for option in options]
    lacking = (
        not quiet
        and MISSING in found
        and all(value is MISSING or option is UNKNOWN for option, value in zip(options, found, strict=True))
    )
    if lacking and (instances := _others_instances(frame, holder)):
        frame.fail(members.fault(frame, instances[0], name), line, CONDITION)
    return join_all(UNKNOWN if value is MISSING else value for value in found)


def store(frame: Frame, holder: Value, name: str, value: Value) -> None:
    if type(holder) is Either:
        for option in holder.options:
            store(frame, option, name, join(value, UNKNOWN))
    elif type(holder) in (Instance, Class, Module):
        if type(holder) is not Instance and type(value) is Function:
            value = UNKNOWN if name in holder.scope else value  # a patch, whose effect depends on order
        if frame.doubt or (name in holder.scope and holder.scope[name] is not None and frame.base):
            value = join(holder.scope.get(name, UNKNOWN if is_literal(value) else value), value)
        holder.scope[name] = value
        if type(holder) is Instance:
            spoil(value)  # other methods will change it
    else:
        guesses.note_handed(frame, value)
        spoil(value)
