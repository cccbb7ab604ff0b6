"""Attributes of modules, classes and instances."""

from __future__ import annotations

from collections.abc import Sequence

from envdoctor.inspection.faults import CONDITION, Fault
from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    PYTHON,
    SETTING,
    UNKNOWN,
    Bound,
    Class,
    Either,
    Function,
    Instance,
    Items,
    Module,
    Native,
    Super,
    Table,
    Value,
    join,
    join_all,
    spoil,
)
from envdoctor.inspection.walk import calls, guesses, namespaces, natives, operators
from envdoctor.inspection.walk.frame import Frame

EVERY_CLASS_HAS = {*dir(type), "__weakref__", "__slots__", "__annotations__", "_abc_impl", "register", "mro"}


def get(frame: Frame, holder: Value, name: str, line: int, *, quiet: bool = False) -> Value:
    """The attribute. When it is missing that is a fault, unless `quiet`, which gives MISSING."""
    if type(holder) is Either:
        return _of_either(frame, holder, name, line, quiet)
    value = _find(frame, holder, name, line)
    if value is not MISSING or quiet:
        return value
    inexact = not getattr(holder.receiver if type(holder) is Super else holder, "exact", True)
    frame.fail(_fault(frame, holder, name), line, CONDITION * (inexact and type(holder) is not Super))
    return UNKNOWN


def _find(frame: Frame, holder: Value, name: str, line: int) -> Value:
    kind = type(holder)
    if kind is Module:
        return namespaces.lookup(frame, holder, name, line)
    if kind is Instance:
        return _of_instance(frame, holder, name, line)
    if kind is Class:
        return _of_class(frame, holder, name, line)
    if kind is Super:
        return _member(frame, _after(holder), holder.receiver, name, line, inherited=True)
    if kind in (str, tuple, Items, Table, operators.Release, operators.VersionInfo):
        return natives.attribute(holder, name)
    if holder is UNKNOWN or holder is SETTING:
        guesses.note_asked(frame, name, line)
    return SETTING if holder is SETTING else UNKNOWN


def _of_class(frame: Frame, klass: Class, name: str, line: int) -> Value:
    if type(klass.metaclass) is Class and member(klass.mro, name)[0] is MISSING:
        method = member(klass.metaclass.mro, name)[0]
        return Bound(method, klass, False) if type(method) is Function and not method.kind else UNKNOWN
    value = _member(frame, klass.mro, klass, name, line)
    return UNKNOWN if value is MISSING and _stores(frame, klass, name) else value


def _of_either(frame: Frame, holder: Either, name: str, line: int, quiet: bool) -> Value:
    options = [option for option in holder.options if option is not None]
    if len(options) == 1 and type(options[0]) is Module and not quiet:
        return get(frame, options[0], name, line)
    guesses.note_asked(frame, name, line)
    found = [_find(frame, option, name, line) for option in options]
    return join_all(UNKNOWN if value is MISSING else value for value in found)


def _after(holder: Super) -> Sequence[Value]:
    mro = getattr(getattr(holder.receiver, "of", holder.receiver), "mro", ())
    mro = mro if holder.after in mro else holder.after.mro
    return list(mro[mro.index(holder.after) + 1 :])


def _of_instance(frame: Frame, instance: Instance, name: str, line: int) -> Value:
    if name == "__class__":
        return instance.of if instance.exact else UNKNOWN
    if not instance.exact:
        guesses.note_asked(frame, name, line)
    if name in instance.scope:
        value = instance.scope[name]
        return (
            UNKNOWN if type(value) in (*CONSTANTS, tuple) and _stores(frame, instance.of, name) > 1 else value
        )
    value = _member(frame, instance.of.mro, instance, name, line)
    if type(value) is not Bound and value is not UNKNOWN and _stores(frame, instance.of, name):
        return UNKNOWN
    return UNKNOWN if type(value) in CONSTANTS and not instance.exact else value


def _stores(frame: Frame, klass: Class, name: str) -> int:
    """How many places in the modules of a class and its bases assign to such an attribute."""
    modules = {base.module for base in klass.mro if type(base) is Class}
    return sum(frame.walk.texts.stores(module)[name] for module in modules)


def member(mro: Sequence[Value], name: str) -> tuple[Value, bool]:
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


def _member(
    frame: Frame, mro: Sequence[Value], receiver: Value, name: str, line: int, inherited: bool = False
) -> Value:
    value, sure = member(mro, name)
    if type(value) is Function:
        return _bind(frame, value, receiver, sure and (inherited or getattr(receiver, "exact", True)), line)
    if value is MISSING:
        if name == "__init__" and inherited and sure and getattr(receiver, "exact", False):
            return Native("object.__init__", receiver)
        hooked = not inherited and any(
            hook in base.scope
            for base in mro
            if type(base) is Class
            for hook in ("__getattr__", "__getattribute__")
        )
        private = name.startswith("__") and not (inherited and name.endswith("__"))
        closed = sure or (inherited and UNKNOWN not in mro)
        return (
            MISSING
            if closed and not (hooked or private or name in EVERY_CLASS_HAS or "__" in name[1:-2].lstrip("_"))
            else UNKNOWN
        )
    if type(value) is Either or (
        type(value) is Instance and member(value.of.mro, "__get__")[0] is not MISSING
    ):
        return UNKNOWN
    return value if sure or type(value) not in (*CONSTANTS, tuple) else UNKNOWN


def _bind(frame: Frame, function: Function, receiver: Value, sure: bool, line: int) -> Value:
    on_instance = type(receiver) is Instance
    if function.kind == "property":
        return (
            calls.call(frame, Bound(function, receiver, False), [], Table(), line) if on_instance else UNKNOWN
        )
    if function.kind == "classmethod":
        return Bound(function, receiver.of if on_instance else receiver, sure)
    if function.kind == "staticmethod" or function.name == "__new__" or type(receiver) is Class:
        return function
    return Bound(function, receiver, sure)


def _fault(frame: Frame, holder: Value, name: str) -> Fault:
    if type(holder) is Module:
        message = f"module '{holder.name}' has no attribute '{name}'"
        return Fault("name", "AttributeError", message, f"{holder.name}.{name}", (holder,))
    mro = _after(holder) if type(holder) is Super else getattr(holder, "of", holder).mro
    classes = [base for base in mro if type(base) is Class and base.module.owner != PYTHON]
    classes = classes or [base for base in mro if type(base) is Class and type(holder) is not Super]
    owner = frame.function and frame.function.owner
    if owner and holder is frame.receiver:  # what a class expects of its subclasses is no link to them
        classes = [base for base in classes if owner not in base.mro or base is owner]
    if not classes:
        return Fault("raise", "AttributeError")
    # The name most likely left the foreign base that has the most members.
    classes.sort(
        key=lambda base: (base.module.owner == frame.module.owner, base is not mro[0], -len(base.scope))
    )
    subject = "'super' object" if type(holder) is Super else f"'{mro[0].name}' object"
    subject = f"type object '{holder.name}'" if type(holder) is Class else subject
    dotted = f"{classes[0].module.name}.{classes[0].name}.{name}"
    modules = tuple(dict.fromkeys(base.module for base in classes))
    return Fault(
        "inherited" if type(holder) is Super else "member",
        "AttributeError",
        f"{subject} has no attribute '{name}'",
        dotted,
        modules,
    )


def store(frame: Frame, holder: Value, name: str, value: Value) -> None:
    if type(holder) is Either:
        for option in holder.options:
            store(frame, option, name, join(value, UNKNOWN))
    elif type(holder) in (Instance, Class, Module):
        if type(holder) is not Instance and type(value) is Function:
            value = UNKNOWN if name in holder.scope else value  # a patch, whose effect depends on order
        if frame.doubt or (name in holder.scope and holder.scope[name] is not None and frame.base):
            value = join(holder.scope.get(name, UNKNOWN if type(value) in CONSTANTS else value), value)
        holder.scope[name] = value
        if type(holder) is Instance:
            spoil(value)  # other methods will change it
    else:
        guesses.note_handed(frame, value)
        spoil(value)
