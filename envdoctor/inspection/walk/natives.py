"""The few parts of Python itself whose results guards and lazy imports depend on."""

from __future__ import annotations

import builtins
from collections.abc import Callable

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    PYTHON,
    SETTING,
    UNKNOWN,
    Class,
    Function,
    Instance,
    Items,
    Module,
    Native,
    Super,
    Table,
    Value,
    is_plain,
    items_of,
)
from envdoctor.inspection.walk import attributes, containers, guesses, imports, operators, signatures
from envdoctor.inspection.walk.frame import Frame, Walk
from envdoctor.inspection.walk.operators import Release, VersionInfo
from envdoctor.markers import SYSTEMS, full_version
from envdoctor.model import normalise

TEXT_METHODS = {
    "endswith",
    "isdigit",
    "lower",
    "lstrip",
    "partition",
    "rpartition",
    "rsplit",
    "rstrip",
    "split",
}
TEXT_METHODS |= {"startswith", "strip", "upper"}
HARMLESS = {"all", "any", "enumerate", "iter", "max", "min", "print", "repr", "reversed", "sum", "zip"}
MARKS = {"typing.Generic", "abc.ABC"}


def standard(walk: Walk, module: str, name: str) -> Value:
    """A name of the standard library that is known without reading it, or else MISSING."""
    dotted, target = f"{module}.{name}", walk.finder.environment.target
    if name == "TYPE_CHECKING":
        return False
    if dotted == "sys.version_info":
        parts = [int(part) if part.isdigit() else 0 for part in full_version(target.python).split(".")]
        return VersionInfo(parts[0], parts[1], parts[2])
    if dotted in ("sys.platform", "os.name"):
        return target.platform if module == "sys" else "nt" if target.platform == "win32" else "posix"
    if dotted in FUNCTIONS or dotted in MARKS:
        return Native(dotted)
    return SETTING if module in ("sys", "platform", "sysconfig") and name != "modules" else MISSING


def attribute(holder: Value, name: str) -> Value:
    if type(holder) is VersionInfo:
        return holder._asdict().get(name, SETTING)
    if type(holder) is Release:
        known = name in ("release", "major", "minor", "micro", "base_version", "public")
        return getattr(holder.version, name) if known else SETTING
    return Native(name, holder)


def call(frame: Frame, native: Native, values: list[Value], named: Table, line: int) -> Value:
    name, holder = native
    if type(holder) is Table:
        return containers.call_table(frame, holder, name, values, named)
    if type(holder) is Items:
        return containers.call_items(frame, holder, name, values)
    if type(holder) is str:
        return _text_method(holder, name, values) if not named.items else UNKNOWN
    if name == "object.__init__":
        return _initialise_object(frame, holder, values, named, line)
    if name == "dict" and len(values) < 2:
        containers.call_table(frame, made := Table(), "update", values, named)
        containers.update(made, named, sure=True)
        return made
    if holder is None and name in FUNCTIONS and not any(value is MISSING for value in values):
        least, function = FUNCTIONS[name]
        return function(frame, values, line) if len(values) >= least else UNKNOWN
    if name not in HARMLESS:
        guesses.escape(frame, values, named)
    return operators.unknown_from(*values)


def _text_method(text: str, name: str, values: list[Value]) -> Value:
    try:
        if name in TEXT_METHODS and all(map(is_plain, values)):
            result = getattr(text, name)(*values)
            return Items(result) if type(result) is list else result
    except (TypeError, ValueError):
        pass
    return UNKNOWN


def _initialise_object(
    frame: Frame, instance: Instance, values: list[Value], named: Table, line: int
) -> None:
    """A base class that lost its `__init__` passes the arguments on to `object`, which takes none."""
    bases = [
        base for base in instance.of.mro if type(base) is Class and base.module.owner != frame.module.owner
    ]
    owner = frame.function and frame.function.owner
    bases = [base for base in bases if owner and base in owner.mro and base.module.owner != PYTHON]
    keywords = [key for key in named.items if key not in named.unsure]
    if bases and (keywords or (values and values[0] is not MISSING)):
        message = "object.__init__() takes exactly one argument (the instance to initialize)"
        name = f"{bases[0].module.name}.{bases[0].name}"
        shape = signatures.shape([instance, *values], named)
        frame.fail(Fault("arguments", "TypeError", message, name, (bases[0].module,), "", shape), line)


def _super(frame: Frame, values: list[Value], line: int) -> Value:
    owner, receiver = (
        values if len(values) == 2 else (frame.function and frame.function.owner, frame.receiver)
    )
    return Super(owner, receiver) if type(owner) is Class and type(receiver) in (Instance, Class) else UNKNOWN


def _hasattr(frame: Frame, values: list[Value], line: int) -> Value:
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


def _getattr(frame: Frame, values: list[Value], line: int) -> Value:
    holder, name, *default = values
    if type(name) is not str or not name.isidentifier():
        guesses.note_browsed(frame, holder)
        return UNKNOWN
    found = attributes.get(frame, holder, name, line, quiet=True)
    if found is MISSING and default and type(holder) is Module:
        return default[0]
    return (SETTING if default else UNKNOWN) if found is MISSING or found is UNKNOWN else found


def _setattr(frame: Frame, values: list[Value], line: int) -> None:
    holder, name, value = values[:3]
    if type(name) is str:
        attributes.store(frame, holder, name, value)
    elif type(holder) in (Module, Class):
        holder.open |= holder is not frame.module


def _isinstance(frame: Frame, values: list[Value], line: int) -> Value:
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


def _convert(kind: type) -> Callable[[Frame, list[Value], int], Value]:
    def convert(frame: Frame, values: list[Value], line: int) -> Value:
        try:
            return (
                kind(values[0])
                if is_plain(values[0]) and len(values) == 1
                else operators.unknown_from(values[0])
            )
        except (TypeError, ValueError, OverflowError):
            return UNKNOWN

    return convert


def _map(frame: Frame, values: list[Value], line: int) -> Value:
    items = items_of(values[1])
    if type(values[0]) is Native and values[0].name == "int" and items is not None:
        return Items(_convert(int)(frame, [item], line) for item in items)
    guesses.escape(frame, values[:1], Table())
    return operators.unknown_from(values[1])


def _collect(kind: Callable[[list[Value]], Value]) -> Callable[[Frame, list[Value], int], Value]:
    def collect(frame: Frame, values: list[Value], line: int) -> Value:
        items = list(values[0]) if type(values[0]) is VersionInfo else items_of(values[0])
        return operators.unknown_from(values[0]) if items is None else kind(items)

    return collect


def _import_module(frame: Frame, values: list[Value], line: int) -> Value:
    name, package = [*values, None][:2]
    if type(name) is str and name.startswith(".") and type(package) is str and not name.startswith(".."):
        name = package + name
    if type(name) is str and all(part.isidentifier() for part in name.split(".")):
        return imports.import_module(frame, name, line)
    frame.walk.undecided += 1
    return UNKNOWN


def _import(frame: Frame, values: list[Value], line: int) -> Value:
    _import_module(frame, values[:1], line) if len(values) < 5 else None
    return UNKNOWN


def _find_spec(frame: Frame, values: list[Value], line: int) -> Value:
    if type(values[0]) is not str or "." in values[0]:
        return SETTING
    return frame.walk.finder.top_level(values[0], frame.module) and SPEC


def _version(frame: Frame, values: list[Value], line: int) -> Value:
    finder, name = frame.walk.finder, normalise(values[0]) if type(values[0]) is str else "?"
    finder.note_sought(frame.module.owner, name)
    distribution = finder.environment.distributions.get(name)
    return distribution.version if distribution else SETTING


SPEC = Function("spec", Module("importlib", "", (), PYTHON, None), 0, None)  # true, and otherwise unknown

# Each with the number of arguments that it needs.
FUNCTIONS: dict[str, tuple[int, Callable[[Frame, list[Value], int], Value]]] = {
    "super": (0, _super),
    "hasattr": (2, _hasattr),
    "getattr": (2, _getattr),
    "setattr": (3, _setattr),
    "isinstance": (2, _isinstance),
    "int": (1, _convert(int)),
    "str": (1, _convert(str)),
    "bool": (1, _convert(bool)),
    "map": (2, _map),
    "tuple": (1, _collect(tuple)),
    "list": (1, _collect(Items)),
    "len": (1, _collect(len)),
    "typing.cast": (2, lambda frame, values, line: values[1]),
    "__import__": (1, _import),
    "importlib.import_module": (1, _import_module),
    "importlib.util.find_spec": (1, _find_spec),
    "importlib.metadata.version": (1, _version),
    "platform.system": (
        0,
        lambda frame, *_: SYSTEMS.get(frame.walk.finder.environment.target.platform, SETTING),
    ),
    "platform.python_implementation": (0, lambda *_: "CPython"),
}
