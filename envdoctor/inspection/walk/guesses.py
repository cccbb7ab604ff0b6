"""Calls that cannot be resolved are guessed: by the name of the method, among the classes in use."""

from __future__ import annotations

from collections.abc import Iterator

from envdoctor.inspection.faults import CONDITION, GUESSED_CALL
from envdoctor.inspection.values import (
    UNKNOWN,
    Bound,
    Class,
    Function,
    Instance,
    Module,
    Table,
    Value,
    is_plain,
    spoil,
)
from envdoctor.inspection.walk.frame import Frame, Trail, Walk
from envdoctor.model import PYTHON

IMPLICIT = ("__call__", "__enter__", "__aenter__", "__iter__", "__getitem__")


def _counts(frame: Frame, known: Trail | None) -> bool:
    unfit = frame.importing or frame.guarded or frame.careful
    return not unfit and (not known or frame.base + frame.doubt < known[0])


def note_asked(frame: Frame, name: str, line: int) -> None:
    if _counts(frame, frame.walk.asked.get(name)):
        frame.line = line
        frame.walk.asked[name] = frame.trail()


def note_built(frame: Frame, instance: Instance) -> None:
    known = frame.walk.built.get(instance.of)
    if instance.of.module.owner != PYTHON and _counts(frame, known and known[0]):
        typical = Instance(instance.of, exact=instance.exact)  # others of its class may have other settings
        typical.scope = {
            name: UNKNOWN if is_plain(value) else value for name, value in instance.scope.items()
        }
        frame.walk.built[instance.of] = frame.trail(), typical


def note_browsed(frame: Frame, holder: Value) -> None:
    """`getattr(self, computed)` may reach any public method of the class."""
    if type(holder) is Instance and holder is frame.receiver and frame.function and frame.function.owner:
        for method in frame.function.owner.scope.values():
            if type(method) is Function and not method.kind and method.name[0] != "_":
                note_handed(frame, Bound(method, holder))


def note_handed(frame: Frame, *values: Value) -> None:
    """A function or class that is handed to code which is not followed will likely be called."""
    for value in values:
        callee = value.function if type(value) is Bound else value
        if type(callee) in (Function, Class) and callee.module.owner != PYTHON:
            known = frame.walk.handed.get(callee)
            if _counts(frame, known and known[0]):
                frame.walk.handed[callee] = frame.trail(), value


def escape(frame: Frame, values: list[Value], named: Table) -> None:
    for value in (*values, *named.items.values()):
        spoil(value)
        if type(value) is Module and value is frame.module:
            value.open = True
        elif not frame.importing:
            note_handed(frame, value)


def candidates(walk: Walk) -> Iterator[tuple[Trail, object, Value]]:
    """Each guess, with the path to it and what identifies it."""
    for key, ((doubt, steps), callee) in walk.handed.items():
        yield (doubt + GUESSED_CALL, steps), key, callee
    for klass, (built, instance) in walk.built.items():
        for name, (method, hook) in _methods(klass).items():
            ways = [walk.asked.get(name), (built[0] + CONDITION, built[1]) if hook else None]
            if asked := min(filter(None, ways), key=_doubt, default=None):
                doubt, steps = max(asked, built, key=_doubt)
                receiver = klass if method.kind == "classmethod" else instance
                callee = method if method.kind == "staticmethod" else Bound(method, receiver, False)
                yield (doubt + GUESSED_CALL, steps), (klass, name), callee


def _doubt(trail: Trail) -> int:
    return trail[0]


def _methods(klass: Class) -> dict[str, tuple[Function, bool]]:
    """With whether each is a hook: one that Python calls, or that overrides another distribution's."""
    methods: dict[str, tuple[Function, bool]] = {}
    for base in reversed(klass.mro):
        for name, value in base.scope.items() if type(base) is Class and base.module.owner != PYTHON else ():
            if type(value) is Function and name not in ("__init__", "__new__"):
                overrides = name in methods and methods[name][0].module.owner != value.module.owner
                methods[name] = value, overrides or name in IMPLICIT
    return methods
