"""Reads a class off an annotation, for a value of which nothing else is known."""

from __future__ import annotations

from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import UNKNOWN, Class, Function, Instance, Module, Value
from envdoctor.model import PYTHON


def resolve(module: Module, node: Node) -> Value:
    """A class or function by its dotted name, without loading anything or noting a fault."""
    value = _named(module, node)
    return value if type(value) in (Class, Function, Instance) else UNKNOWN


def _named(module: Module, node: Node) -> Value:
    if node[0] in ("name", "const") and type(node[1]) is str:
        return module.scope.get(node[1])
    holder = _named(module, node[1]) if node[0] == "attr" else None
    return holder.scope.get(node[2], holder.children.get(node[2])) if type(holder) is Module else None


def instance_of(module: Module, annotation: Node) -> Value:
    klass = _named(module, annotation)
    return some(klass) if type(klass) is Class and klass.module.owner != PYTHON else UNKNOWN


def some(klass: Class) -> Instance:
    """An instance of the class or of any subclass."""
    klass.some = klass.some or Instance(klass, exact=False)
    return klass.some
