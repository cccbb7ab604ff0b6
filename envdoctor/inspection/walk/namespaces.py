"""Looks names up in modules."""

from __future__ import annotations

import types

from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    PYTHON,
    SETTING,
    UNKNOWN,
    Function,
    Module,
    Value,
)
from envdoctor.inspection.walk import absence, imports, natives, runs
from envdoctor.inspection.walk.frame import Frame

EVERY_MODULE_HAS = {*dir(types.ModuleType), "__annotations__", "__builtins__", "__cached__", "__file__"}
EVERY_MODULE_HAS |= {"__loader__", "__name__", "__package__", "__path__", "__spec__", "__warningregistry__"}


def lookup(frame: Frame, module: Module, name: str, line: int) -> Value:
    walk = frame.walk
    if module.owner == PYTHON and (known := natives.standard(walk, module.name, name)) is not MISSING:
        return known
    if not module.started:
        _load_for_lookup(frame, module, line)
    value = global_value(module, name)
    if value is MISSING:
        value = _unbound(frame, module, name, line)
    if name == "__version__" and value is not MISSING and type(value) is not str:
        distribution = walk.finder.environment.distributions.get(module.owner)
        return distribution.version if distribution and not module.parent else SETTING
    return value


def global_value(module: Module, name: str) -> Value:
    value = module.scope.get(name, MISSING)
    if module.summary and name in module.summary.rebound and (value is MISSING or type(value) in CONSTANTS):
        return UNKNOWN
    return value


def _load_for_lookup(frame: Frame, module: Module, line: int) -> None:
    if module.owner == PYTHON and not frame.guarded:
        imports.load(frame.walk, module)
    else:
        imports.enter(frame, module, line)


def _unbound(frame: Frame, module: Module, name: str, line: int) -> Value:
    walk = frame.walk
    if child := walk.finder.child(module, name):
        return child
    if name in EVERY_MODULE_HAS:
        return UNKNOWN
    if not frame.guarded and absence.lacks(walk, module, name):
        value = _ask_getattr(frame, module, name, line) if "__getattr__" in module.scope else MISSING
    else:
        value = _from_stars(module, name)
    walk.undecided += value is UNKNOWN
    return value


def _from_stars(module: Module, name: str) -> Value:
    """In a circular import, the source of a `*` may have gained the name since."""
    return next((star.scope[name] for star in module.stars if name in star.scope), UNKNOWN)


def _ask_getattr(frame: Frame, module: Module, name: str, line: int) -> Value:
    hook = module.scope["__getattr__"]
    if type(hook) is not Function or hook.wrappers:
        return UNKNOWN
    return runs.answer_of(frame, hook, name, line)
