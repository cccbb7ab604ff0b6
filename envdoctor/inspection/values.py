"""What the linker knows about a value. Constants stand for themselves, and tuples hold values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from envdoctor.inspection.faults import Fault
    from envdoctor.inspection.source.expressions import Node
    from envdoctor.inspection.source.summary import Summary

Value = Any
Scope = dict[str, Value]
UNOWNED = "?"  # the owner of installed code that no distribution lists
CONSTANTS = (str, int, bool, float, bytes, type(None))
MOST_OPTIONS = 4


class Unknown:
    """A value that cannot be told."""


UNKNOWN = Unknown()
SETTING = Unknown()  # one that depends on the environment, so that a test of it is a guard
MISSING = Unknown()  # what a lookup gives for a name that is certainly not there


class Module:
    def __init__(self, name: str, path: str, folders: tuple[str, ...], owner: str, parent: Module | None):
        self.name, self.owner, self.parent = name, owner, parent
        self.path = path  # its source or binary; empty for a namespace package or a built-in module
        self.folders = folders  # where its submodules are
        self.scope: Scope = {}
        self.children: dict[str, Module | None] = {}
        self.summary: Summary | None = None
        self.started = self.finished = False
        self.open = False  # it was seen to gain names that cannot be told
        self.stars: list[Module] = []  # whose names it imports with `*`
        self.faults: list[Fault] = []
        self.functions: list[Function] = []

    def package(self, level: int) -> Module | None:
        """Where a relative import with so many dots starts."""
        package = self if self.folders else self.parent
        for _ in range(level - 1):
            package = package and package.parent
        return package


class Class:
    def __init__(self, name: str, module: Module) -> None:
        self.name, self.module = name, module
        self.scope: Scope = {}
        self.mro: list[Value] = [self]  # classes, built-in types, and UNKNOWN for a base that cannot be told
        self.open = False  # a decorator or metaclass may have changed it
        self.takes_fields = False  # a plain dataclass, whose constructor takes its fields and no more
        self.metaclass: Value = None
        self.some: Instance | None = None


class Function:
    __slots__ = (
        "closure",
        "code",
        "doubt",
        "kind",
        "last_line",
        "line",
        "module",
        "name",
        "owner",
        "runs",
        "wrappers",
    )

    def __init__(self, name: str, module: Module, line: int, code: Node | int | None) -> None:
        self.name, self.module, self.line = name, module, line
        self.code = code  # or its last line, until it is needed
        self.last_line = code if isinstance(code, int) else line
        self.closure: tuple[Scope, ...] = ()
        self.owner: Class | None = None
        self.kind = ""  # staticmethod, classmethod, property or contextmanager
        self.wrappers: Node = ()  # its decorators that may take other arguments
        self.doubt = 0  # that this is the definition in force
        self.runs: dict[bool, Any] = {}  # those on import, and the others


class Instance:
    __slots__ = ("exact", "of", "scope")

    def __init__(self, of: Class, *, exact: bool = True) -> None:
        self.of, self.exact = of, exact  # when not exact, its class may be any subclass
        self.scope: Scope = {}


class Items:
    """A list or set. When it is open, it may hold more or fewer items than these."""

    __slots__ = ("items", "open")

    def __init__(self, items: Iterable[Value] = (), *, open: bool = False) -> None:
        self.items, self.open = list(items), open


class Table:
    """A dictionary. It may lack its unsure keys and, when it is open, have others."""

    __slots__ = ("awaits_content", "items", "open", "unsure")

    def __init__(self, items: dict[Any, Value] | None = None, *, open: bool = False) -> None:
        self.items, self.open = items or {}, open
        self.awaits_content = False  # it is open only because it was made empty
        self.unsure: set[Any] = set()


class Bound(NamedTuple):
    function: Function
    receiver: Value
    sure: bool = True  # that no other method overrides it


class Super(NamedTuple):
    after: Class
    receiver: Value


class Native(NamedTuple):
    """A function of Python's own, or a method of a plain value, whose effect the linker may know."""

    name: str
    receiver: Value = None


class Either(NamedTuple):
    options: tuple[Value, ...]


class Namespace(NamedTuple):
    """What `globals()` returns."""

    module: Module


class Managed(NamedTuple):
    """What a function decorated with `contextmanager` returns."""

    entered: Value


def join(first: Value, second: Value, unknown: Unknown = UNKNOWN) -> Value:
    """A value that stands for both."""
    if first is second or (type(first) is type(second) and type(first) in CONSTANTS and first == second):
        return first
    if first is SETTING or second is SETTING:
        unknown = SETTING
    elif not (is_literal(first) or is_literal(second)):
        unknown = UNKNOWN  # only a flag becomes a setting
    options: list[Value] = []
    for option in (*options_of(first), *options_of(second)):
        if type(option) not in (Instance, Function, Bound, Class, Module, type(None), Items, Table):
            option = unknown
        if not any(option is other for other in options):
            options.append(option)
    if all(option is None or type(option) is Unknown for option in options):
        return unknown
    return Either(tuple(options if len(options) <= MOST_OPTIONS else [*options[-MOST_OPTIONS:], unknown]))


def join_all(values: Iterable[Value]) -> Value:
    result = MISSING
    for value in values:
        result = value if result is MISSING else join(result, value)
    return UNKNOWN if result is MISSING else result


def options_of(value: Value) -> tuple[Value, ...]:
    return value.options if type(value) is Either else (value,)


def spoil(value: Value) -> None:
    """Forget what a container holds, because code that is not followed may change it."""
    if type(value) is Table:
        value.open, value.awaits_content = True, False
        value.unsure.update(value.items)
    elif type(value) is Items:
        value.open = True
    elif type(value) is Either:
        for option in value.options:
            spoil(option)


def is_literal(value: Value) -> bool:
    """Whether conditions would be decided by the value, so that it must not be kept when it may be stale."""
    return type(value) in CONSTANTS or type(value) is tuple


def is_plain(value: Value) -> bool:
    """Whether the value is a constant, or a tuple of them, so that Python can compute with it."""
    return type(value) in CONSTANTS or (type(value) is tuple and all(map(is_plain, value)))


def items_of(value: Value) -> list[Value] | None:
    """Exactly what a loop over the value gives, if that is known."""
    if type(value) is tuple:
        return list(value)
    if type(value) in (Items, Table) and not value.open and not getattr(value, "unsure", None):
        return list(value.items)
    return None


def any_item(value: Value) -> Value:
    """A value that stands for the items of a container."""
    if type(value) is Either:
        return join_all(map(any_item, value.options))
    if type(value) is Items:
        return join_all([*value.items[:8], *([UNKNOWN] if value.open else [])])
    return join_all(value[:8]) if type(value) is tuple else UNKNOWN
