"""The few parts of Python itself whose results guards and lazy imports depend on."""

from __future__ import annotations

import functools
import io
from collections.abc import Callable

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.values import (
    MISSING,
    SETTING,
    UNKNOWN,
    Class,
    Instance,
    Items,
    Namespace,
    Native,
    Table,
    Value,
    is_plain,
    items_of,
)
from envdoctor.inspection.walk import (
    containers,
    expressions,
    guesses,
    introspection,
    operators,
    signatures,
)
from envdoctor.inspection.walk.frame import Frame, Walk
from envdoctor.inspection.walk.operators import Release, VersionInfo
from envdoctor.markers import SYSTEMS
from envdoctor.model import PYTHON
from envdoctor.versions import full_version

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
# Compiled bases whose members are the same in every Python.
STREAMS = {
    f"io.{kind.__name__}": kind for kind in (io.IOBase, io.RawIOBase, io.BufferedIOBase, io.TextIOBase)
}
MARKS = {"typing.Generic", "abc.ABC", *STREAMS}


def standard(walk: Walk, module: str, name: str) -> Value:
    """A name of the standard library that is known without reading it, or else MISSING."""
    dotted, target = f"{module}.{name}", walk.finder.environment.target
    if name == "TYPE_CHECKING":
        return False
    if module == "builtins":
        return expressions.BUILTINS.get(name, UNKNOWN)
    if dotted == "sys.version_info":
        parts = [int(part) if part.isdigit() else 0 for part in full_version(target.python).split(".")]
        return VersionInfo(parts[0], parts[1], parts[2])
    if dotted in ("sys.platform", "os.name"):
        return target.platform if module == "sys" else "nt" if target.platform == "win32" else "posix"
    if dotted in _functions() or dotted in MARKS:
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
    if holder is None and name in _functions() and not any(value is MISSING for value in values):
        least, function = _functions()[name]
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


@functools.cache
def _functions() -> dict[str, tuple[int, Callable[[Frame, list[Value], int], Value]]]:
    """Each with the number of arguments that it needs."""
    return {
        "super": (0, introspection.call_super),
        "globals": (0, lambda frame, *_: Namespace(frame.module)),
        "locals": (
            0,
            lambda frame, *_: UNKNOWN if frame.function or frame.klass else Namespace(frame.module),
        ),
        "dir": (0, lambda *_: Items(open=True)),
        "hasattr": (2, introspection.call_hasattr),
        "getattr": (2, introspection.call_getattr),
        "setattr": (3, introspection.call_setattr),
        "isinstance": (2, introspection.call_isinstance),
        "int": (1, _convert(int)),
        "str": (1, _convert(str)),
        "bool": (1, _convert(bool)),
        "map": (2, _map),
        "tuple": (1, _collect(tuple)),
        "list": (1, _collect(Items)),
        "len": (1, _collect(len)),
        "typing.cast": (2, lambda frame, values, line: values[1]),
        "__import__": (1, introspection.dunder_import),
        "importlib.import_module": (1, introspection.import_module),
        "importlib.util.find_spec": (1, introspection.find_spec),
        "importlib.metadata.version": (1, introspection.installed_version),
        "platform.system": (
            0,
            lambda frame, *_: SYSTEMS.get(frame.walk.finder.environment.target.platform, SETTING),
        ),
        "platform.python_implementation": (0, lambda *_: "CPython"),
    }
