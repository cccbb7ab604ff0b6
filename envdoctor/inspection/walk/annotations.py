"""Reads a class off an annotation, for a value of which nothing else is known."""

from __future__ import annotations

from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import PYTHON, UNKNOWN, Class, Function, Instance, Module, Value
from envdoctor.inspection.walk.frame import Frame


def resolve(frame: Frame, node: Node) -> Value:
    """A class or function by its dotted name, without loading anything or noting a fault."""
    value = _named(frame, node)
    return value if type(value) in (Class, Function, Instance) else UNKNOWN


def _named(frame: Frame, node: Node) -> Value:
    if node[0] in ("name", "const") and type(node[1]) is str:
        return frame.module.scope.get(node[1])
    holder = _named(frame, node[1]) if node[0] == "attr" else None
    return holder.scope.get(node[2], holder.children.get(node[2])) if type(holder) is Module else None


def instance_of(frame: Frame, annotation: Node) -> Value:
    klass = _named(frame, annotation)
    return some(klass) if type(klass) is Class and klass.module.owner != PYTHON else UNKNOWN


def some(klass: Class) -> Instance:
    """An instance of the class or of any subclass."""
    klass.some = klass.some or Instance(klass, exact=False)
    return klass.some
