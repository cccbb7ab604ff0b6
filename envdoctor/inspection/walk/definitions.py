"""`def` and `class` statements."""

from __future__ import annotations

import builtins

from envdoctor.inspection.faults import GUARDED
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import UNKNOWN, Class, Function, Native, Scope, Table, Value
from envdoctor.inspection.walk import (
    calls,
    expressions,
    guesses,
    hints,
    members,
    natives,
    statements,
)
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PYTHON

KINDS = {
    "staticmethod": "staticmethod",
    "classmethod": "classmethod",
    "contextmanager": "contextmanager",
    "asynccontextmanager": "contextmanager",
}
# Decorators of the standard library that leave a signature as it is.
TRANSPARENT = {*KINDS, "abstractmethod", "cache", "final", "lru_cache", "override", "total_ordering", "wraps"}
PLAIN_METACLASSES = ("ABCMeta", "type")


def closure_of(frame: Frame) -> tuple[Scope, ...]:
    return (frame.scope, *frame.closure) if frame.function and not frame.klass else frame.closure


def new_function(frame: Frame, name: str, code: Node | int, line: int) -> Function:
    function = Function(name, frame.module, line, code)
    function.closure, function.owner = closure_of(frame), frame.klass
    function.doubt = GUARDED if frame.guarded else 0
    return function


def define_function(frame: Frame, node: Node) -> None:
    _, name, decorators, header, code, line = node
    function = new_function(frame, name, code, line)
    for part in header:
        expressions.evaluate(frame, part)
    for decorator in reversed(decorators):
        word = last_word(decorator)
        if word in ("setter", "deleter", "overload"):
            frame.scope.setdefault(name, UNKNOWN)
            return
        function.kind = "property" if "property" in word.lower() else KINDS.get(word, function.kind)
        if word not in KINDS and word != "property":
            _decorate(frame, decorator, function, line)
            function.wrappers += () if word in TRANSPARENT else (decorator,)
    if not frame.function or not frame.module.owner:
        frame.module.functions.append(function)
    frame.bind(name, function)


def last_word(node: Node) -> str:
    node = node[1] if node[0] == "call" else node
    return str(node[1] if node[0] == "name" else node[2] if node[0] == "attr" else "")


def _decorate(frame: Frame, decorator: Node, target: Value, line: int) -> None:
    """The result is taken to act like the target. Only the project's decorators are worth following."""
    if frame.module.owner == PYTHON:
        return
    if frame.importing and decorator[0] == "call":
        expressions.evaluate_call(frame, decorator, follow=False)
        return
    value = expressions.evaluate(frame, decorator)
    if not frame.importing:
        calls.call(frame, value, [target], Table(), line)


def define_class(frame: Frame, node: Node) -> None:
    _, name, bases, metaclass, decorators, body, line = node
    klass = Class(name, frame.module)
    klass.mro += _linearise([part for base in bases for part in _ancestry(expressions.evaluate(frame, base))])
    klass.metaclass = next((base.metaclass for base in klass.mro if getattr(base, "metaclass", None)), None)
    if metaclass:
        klass.metaclass = expressions.evaluate(frame, metaclass)
        klass.open = last_word(metaclass) not in PLAIN_METACLASSES
    inner = Frame(frame.walk, frame.module, klass.scope, frame.caller)
    inner.klass, inner.closure, inner.function = klass, closure_of(frame), frame.function
    inner.doubt, inner.base = frame.doubt, frame.base
    inner.faults, inner.importing = frame.faults, frame.importing
    statements.run(inner, body)
    for decorator in decorators:
        _decorate(frame, decorator, klass, line)
        klass.open |= last_word(decorator) not in TRANSPARENT
    klass.takes_fields = _is_plain_dataclass(klass, decorators)
    if not frame.importing:
        frame.line = line
        _note_creation(frame, klass)
    frame.bind(name, klass)


def _is_plain_dataclass(klass: Class, decorators: Node) -> bool:
    if (
        len(decorators) != 1
        or klass.metaclass
        or any(name in klass.scope for name in ("__init__", "__new__"))
    ):
        return False
    called = decorators[0][0] == "call"
    decorator = hints.resolve(klass.module, decorators[0][1] if called else decorators[0])
    standard = type(decorator) is Function and (decorator.module.name, decorator.name) == (
        "dataclasses",
        "dataclass",
    )
    makes_init = not called or "init" not in dict(decorators[0][3])
    return standard and makes_init and all(getattr(base, "takes_fields", False) for base in klass.mro[1:])


def _note_creation(frame: Frame, klass: Class) -> None:
    """Frameworks do their work on a project's class when it is created, and then make instances of it."""
    for name in ("__new__", "__init__") if type(klass.metaclass) is Class else ():
        guesses.note_handed(frame, members.find(klass.metaclass.mro, name)[0])
    guesses.note_handed(frame, members.find(klass.mro[1:], "__init_subclass__")[0])


def _ancestry(base: Value) -> list[list[Value]]:
    if type(base) is Class:
        return [base.mro]
    if type(base) is Native and base.name in ("typing.Generic", "abc.ABC", "object"):
        return []
    builtin = type(base) is Native and (natives.STREAMS.get(base.name) or getattr(builtins, base.name, None))
    if isinstance(builtin, type):
        return [list(builtin.__mro__[:-1])]
    return [[UNKNOWN]]


def _linearise(lines: list[list[Value]]) -> list[Value]:
    """Python's C3 order. An unknown base comes no later than it could."""
    if len(lines) == 1:
        return lines[0]
    order: list[Value] = []
    while lines := [line for line in lines if line]:
        heads = (line[0] for line in lines)
        free = (head for head in heads if head is UNKNOWN or not any(head in line[1:] for line in lines))
        order.append(head := next(free, lines[0][0]))
        lines = [line[1:] if line[0] is head else line for line in lines]
    return order
