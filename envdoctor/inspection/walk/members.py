"""Attributes of classes and instances."""

from __future__ import annotations

import re
from collections.abc import Sequence

from envdoctor.inspection.faults import Fault, Kind
from envdoctor.inspection.values import (
    MISSING,
    UNKNOWN,
    Bound,
    Class,
    Either,
    Function,
    Instance,
    Native,
    Super,
    Table,
    Value,
    is_literal,
)
from envdoctor.inspection.walk import calls, guesses
from envdoctor.inspection.walk.frame import Frame
from envdoctor.model import PYTHON

EVERY_CLASS_HAS = {*dir(type), "__weakref__", "__slots__", "__annotations__", "_abc_impl", "register", "mro"}
ITEM = re.compile(r"self\[\w+\]")
HOOKS = {"__getattr__", "__getattribute__"}


def find(mro: Sequence[Value], name: str) -> tuple[Value, bool]:
    """What a class has under the name, and whether no base that cannot be read comes before it."""
    sure = True
    for base in mro:
        if type(base) is Class:
            if name in base.scope:
                return base.scope[name], sure
            sure = sure and not base.open
        elif base is UNKNOWN:
            sure = False
        elif name in vars(base):
            return UNKNOWN, False
    return MISSING, sure


def is_exact(holder: Value) -> bool:
    return bool(getattr(holder.receiver if type(holder) is Super else holder, "exact", True))


def of_class(frame: Frame, klass: Class, name: str, line: int) -> Value:
    value, sure = find(klass.mro, name)
    if value is not MISSING:
        return _seen_from(frame, klass, value, sure, line)
    if type(klass.metaclass) is Class:
        method = find(klass.metaclass.mro, name)[0]
        return Bound(method, klass, False) if type(method) is Function and not method.kind else UNKNOWN
    return MISSING if sure and _lacks(frame, klass, name) else UNKNOWN


def of_instance(frame: Frame, instance: Instance, name: str, line: int) -> Value:
    if name == "__class__":
        return instance.of if instance.exact else UNKNOWN
    if not instance.exact:
        guesses.note_asked(frame, name, line)
    if name in instance.scope:
        value = instance.scope[name]
        return UNKNOWN if is_literal(value) and _stores(frame, instance.of, name) > 1 else value
    value, sure = find(instance.of.mro, name)
    if value is MISSING:
        return MISSING if sure and _lacks(frame, instance.of, name) else UNKNOWN
    value = _seen_from(frame, instance, value, sure and instance.exact, line)
    return (
        value
        if type(value) is Bound or value is UNKNOWN or not _stores(frame, instance.of, name)
        else UNKNOWN
    )


def of_super(frame: Frame, holder: Super, name: str, line: int) -> Value:
    mro = _after(holder)
    value, sure = find(mro, name)
    if value is not MISSING:
        return _seen_from(frame, holder.receiver, value, sure, line)
    if name == "__init__" and sure and type(holder.receiver) is Instance and holder.receiver.exact:
        return Native("object.__init__", holder.receiver)
    return UNKNOWN if UNKNOWN in mro or name in EVERY_CLASS_HAS or _is_mangled(name) else MISSING


def _after(holder: Super) -> list[Value]:
    klass = holder.receiver.of if type(holder.receiver) is Instance else holder.receiver
    mro = klass.mro if holder.after in klass.mro else holder.after.mro
    return list(mro[mro.index(holder.after) + 1 :])


def _is_mangled(name: str) -> bool:
    return "__" in name and not name.endswith("__")


def has_only_data(frame: Frame, instance: Instance, name: str) -> bool:
    """Whether the name could come only from a `__getattr__` that gives items, such as columns."""
    hook, mro = find(instance.of.mro, "__getattr__")[0], instance.of.mro
    if type(hook) is not Function or UNKNOWN in mro or dict in mro or find(mro, name)[0] is not MISSING:
        return False
    lines = frame.walk.store.lines(hook.module.path)[hook.line : hook.last_line]
    returned = re.findall(r"(?m)^\s+return (.*)", "\n".join(lines))
    items = {
        bool(ITEM.fullmatch(text)) for text in returned if not text.startswith("object.__getattribute__(")
    }
    return items == {True} and name not in instance.scope and _is_never_set(frame, instance.of, name)


def _lacks(frame: Frame, klass: Class, name: str) -> bool:
    hooked = any(HOOKS & base.scope.keys() for base in klass.mro if type(base) is Class)
    return not hooked and _is_never_set(frame, klass, name)


def _is_never_set(frame: Frame, klass: Class, name: str) -> bool:
    return not ("__" in name or name in EVERY_CLASS_HAS or _stores(frame, klass, name))


def _stores(frame: Frame, klass: Class, name: str) -> int:
    """How many places in the modules of a class and its bases assign to such an attribute."""
    modules = {base.module for base in klass.mro if type(base) is Class}
    return sum(frame.walk.texts.stores(module)[name] for module in modules)


def _seen_from(frame: Frame, receiver: Value, value: Value, sure: bool, line: int) -> Value:
    """A member as the descriptor protocol presents it."""
    if type(value) is not Function:
        descriptor = type(value) is Instance and find(value.of.mro, "__get__")[0] is not MISSING
        return UNKNOWN if descriptor or type(value) is Either or (is_literal(value) and not sure) else value
    on_instance = type(receiver) is Instance
    if value.kind == "property":
        return calls.call(frame, Bound(value, receiver, False), [], Table(), line) if on_instance else UNKNOWN
    if value.kind == "classmethod":
        return Bound(value, receiver.of if on_instance else receiver, sure)
    unbound = value.kind == "staticmethod" or value.name == "__new__" or not on_instance
    return value if unbound else Bound(value, receiver, sure)


def fault(frame: Frame, holder: Value, name: str, kind: Kind = "member") -> Fault:
    if type(holder) is Super:
        kind, mro, subject = "inherited", _after(holder), "'super' object"
    elif type(holder) is Class:
        mro, subject = holder.mro, f"type object '{holder.name}'"
    else:
        mro, subject = holder.of.mro, f"'{holder.of.name}' object"
    if not (classes := _suspects(frame, holder, mro)):
        return Fault("raise", "AttributeError")
    dotted = f"{classes[0].module.name}.{classes[0].name}.{name}"
    modules = tuple(dict.fromkeys(base.module for base in classes))
    message = f"{subject} has no attribute '{name}'"
    return Fault(kind, "AttributeError", message, dotted, modules, exact=is_exact(holder))


def _suspects(frame: Frame, holder: Value, mro: Sequence[Value]) -> list[Class]:
    """The classes that the name may have left: first another party's, and of those the largest."""
    known = [base for base in mro if type(base) is Class]
    classes = [base for base in known if base.module.owner != PYTHON] or known * (type(holder) is not Super)
    owner = frame.function and frame.function.owner
    if owner and holder is frame.receiver:  # what a class expects of its subclasses is no link to them
        classes = [base for base in classes if owner not in base.mro[1:]]
    user = frame.module.owner
    return sorted(classes, key=lambda base: (base.module.owner == user, base is not mro[0], -len(base.scope)))
