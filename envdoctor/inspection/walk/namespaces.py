"""Looks names up in modules."""

from __future__ import annotations

import types

from envdoctor.inspection.values import CONSTANTS, MISSING, SETTING, UNKNOWN, Function, Module, Value
from envdoctor.inspection.walk import absence, imports, lazy, natives, runs
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PYTHON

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
    value = _from_stars(module, name) if frame.guarded else _unforeseen(frame, module, name, line)
    walk.undecided += value is UNKNOWN
    return value


def _unforeseen(frame: Frame, module: Module, name: str, line: int) -> Value:
    walk = frame.walk
    if lazy.is_lazy(walk, module):
        if name in lazy.shown_imports(walk, module):
            return lazy.follow(frame, module, name, line)
        if lazy.stub_rules_out(walk, module, name):
            return MISSING
    if not absence.lacks(walk, module, name):
        return _from_stars(module, name)
    return _ask_getattr(frame, module, name, line) if "__getattr__" in module.scope else MISSING


def _from_stars(module: Module, name: str) -> Value:
    """In a circular import, the source of a `*` may have gained the name since."""
    sources = (star for star in module.stars if name in star.scope and not absence.leaves_out(star, name))
    return next((star.scope[name] for star in sources), UNKNOWN)


def _ask_getattr(frame: Frame, module: Module, name: str, line: int) -> Value:
    hook = module.scope["__getattr__"]
    if type(hook) is not Function or hook.wrappers:
        return UNKNOWN
    walk, before = frame.walk, frame.walk.unlisted
    walk.unlisted = name if hook.module is module and lazy.is_unlisted(walk, module, name) else ""
    value = runs.answer_of(frame, hook, name, line)
    walk.unlisted = before
    return value
