"""The functions of Python by which code asks about objects, modules and what is installed."""

from __future__ import annotations

import builtins

from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    SETTING,
    UNKNOWN,
    Class,
    Function,
    Instance,
    Module,
    Native,
    Super,
    Value,
)
from envdoctor.inspection.walk import (
    attributes,
    guesses,
    imports,
)
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PYTHON, normalise


def call_super(frame: Frame, values: list[Value], line: int) -> Value:
    owner, receiver = (
        values if len(values) == 2 else (frame.function and frame.function.owner, frame.receiver)
    )
    return Super(owner, receiver) if type(owner) is Class and type(receiver) in (Instance, Class) else UNKNOWN


def call_hasattr(frame: Frame, values: list[Value], line: int) -> Value:
    holder, name = values[:2]
    if type(name) is not str:
        return SETTING if type(holder) is Module else UNKNOWN
    if type(holder) not in (Module, Class, Instance):
        return SETTING
    if name in holder.scope and holder.scope[name] is not UNKNOWN:
        return True
    found = attributes.get(frame, holder, name, line, quiet=True)
    if found is MISSING:
        return False if type(holder) is Module else SETTING
    return SETTING if found is UNKNOWN or found is SETTING else True


def call_getattr(frame: Frame, values: list[Value], line: int) -> Value:
    holder, name, *default = values
    if type(name) is not str or not name.isidentifier():
        guesses.note_browsed(frame, holder)
        return UNKNOWN
    found = attributes.get(frame, holder, name, line, quiet=True)
    if found is MISSING and default and type(holder) is Module:
        return default[0]
    return (SETTING if default else UNKNOWN) if found is MISSING or found is UNKNOWN else found


def call_setattr(frame: Frame, values: list[Value], line: int) -> None:
    holder, name, value = values[:3]
    if type(name) is str:
        attributes.store(frame, holder, name, value)
    elif type(holder) in (Module, Class):
        holder.open |= holder is not frame.module


def call_isinstance(frame: Frame, values: list[Value], line: int) -> Value:
    results = [_is_of(values[0], kind) for kind in (values[1] if type(values[1]) is tuple else values[1:2])]
    return True if True in results else UNKNOWN if None in results else False


def _is_of(value: Value, kind: Value) -> bool | None:
    builtin = getattr(builtins, kind.name, None) if type(kind) is Native else None
    if type(value) in (*CONSTANTS, tuple) and isinstance(builtin, type):
        return isinstance(value, builtin)
    if type(value) is Instance and (kind if type(kind) is Class else builtin) in value.of.mro:
        return True
    if type(kind) is Class and value is None and kind.module.owner != PYTHON:
        return False
    if type(value) is Instance and value.exact and UNKNOWN not in value.of.mro and builtin is not object:
        plain = type(kind) is Class and all(
            type(base) is Class and not base.open and base.module.owner != PYTHON for base in kind.mro
        )
        return False if plain or builtin else None
    return None


def import_module(frame: Frame, values: list[Value], line: int) -> Value:
    name, package = [*values, None][:2]
    if type(name) is str and name.startswith(".") and type(package) is str and not name.startswith(".."):
        name = package + name
    if type(name) is str and all(part.isidentifier() for part in name.split(".")):
        return imports.import_module(frame, name, line)
    frame.walk.undecided += 1
    return UNKNOWN


def dunder_import(frame: Frame, values: list[Value], line: int) -> Value:
    module = import_module(frame, values[:1], line) if len(values) < 5 else UNKNOWN
    return module if type(module) is Module and not module.parent else UNKNOWN


def find_spec(frame: Frame, values: list[Value], line: int) -> Value:
    if type(values[0]) is not str or "." in values[0]:
        return SETTING
    return frame.walk.finder.top_level(values[0], frame.module) and SPEC


def installed_version(frame: Frame, values: list[Value], line: int) -> Value:
    finder, name = frame.walk.finder, normalise(values[0]) if type(values[0]) is str else "?"
    finder.note_sought(frame.module.owner, name)
    distribution = finder.environment.distributions.get(name)
    frame.walk.versions_read += bool(distribution)
    frame.walk.undecided += not distribution
    return distribution.version if distribution else SETTING


SPEC = Function("spec", Module("importlib", "", (), PYTHON, None), 0, None)  # true, and otherwise unknown
