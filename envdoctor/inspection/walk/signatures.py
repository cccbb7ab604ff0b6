"""Matches the arguments of a call to a function's parameters."""

from __future__ import annotations

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import MISSING, UNKNOWN, Class, Function, Items, Scope, Table, Value, join


def bind(parameters: Node, values: list[Value], named: Table) -> Scope:
    """The parameters that the call fills, or may fill. The rest take their defaults."""
    positional, only, keyword_only, rest, extra, _, _ = parameters
    spread = bool(values) and values[-1] is MISSING
    values = values[:-1] if spread else values
    scope: Scope = dict.fromkeys(
        (*positional, *keyword_only) if named.open else positional if spread else (), UNKNOWN
    )
    leftover = Table(open=named.open)
    for key, value in named.items.items():
        if key in positional[only:] or key in keyword_only:
            scope[key] = join(value, UNKNOWN) if key in named.unsure else value
        else:
            leftover.items[key] = value
    leftover.unsure = named.unsure & leftover.items.keys()
    scope.update(zip(positional, values, strict=False))
    if rest:
        scope[rest] = (
            Items(values[len(positional) :], open=True) if spread else tuple(values[len(positional) :])
        )
    if extra:
        scope[extra] = leftover
    return scope


def shape(values: list[Value], named: Table) -> tuple[str, ...]:
    """The arguments of a call, as a Link holds them."""
    return *("" for value in values if value is not MISSING), *(
        key for key in named.items if type(key) is str
    )


def mismatches(function: Function, parameters: Node, values: list[Value], named: Table) -> list[Fault]:
    """The TypeErrors that the call certainly raises."""
    faults = _mismatches(function, parameters, values, named)
    return [fault if fault.keyword else fault._replace(arguments=shape(values, named)) for fault in faults]


def unknown_fields(klass: Class, named: Table) -> list[Fault]:
    """The TypeErrors of constructing a plain dataclass."""
    initialiser = Function("__init__", klass.module, 0, None)
    initialiser.owner = klass
    unknown = (key for key in _sure_keywords(named) if not any(key in base.scope for base in klass.mro))
    return [_unexpected(initialiser, key) for key in unknown]


def _sure_keywords(named: Table) -> list[str]:
    return [key for key in named.items if key not in named.unsure and type(key) is str]


def _unexpected(function: Function, keyword: str) -> Fault:
    return _fault(function, f"got an unexpected keyword argument '{keyword}'", keyword)


def _mismatches(function: Function, parameters: Node, values: list[Value], named: Table) -> list[Fault]:
    positional, only, keyword_only, rest, extra, defaults, _ = parameters
    spread = bool(values) and values[-1] is MISSING
    given = len(values) - spread
    keywords = _sure_keywords(named)
    unknown = [
        key for key in keywords if not extra and key not in positional[only:] and key not in keyword_only
    ]
    if unknown:
        return [_unexpected(function, key) for key in unknown]
    if given > len(positional) and not rest:
        return [_fault(function, _too_many(positional, defaults, given))]
    if twice := [key for key in keywords if key in positional[only:given]]:
        return [_fault(function, f"got multiple values for argument '{twice[0]}'")]
    for kind, names in (("positional", () if spread else positional[given:]), ("keyword-only", keyword_only)):
        lacking = [name for name in names if name not in defaults and name not in named.items]
        if lacking and not named.open:
            return [
                _fault(
                    function,
                    f"missing {_count(len(lacking), f'required {kind} argument')}: {_listed(lacking)}",
                )
            ]
    return []


def _too_many(positional: Node, defaults: dict[str, Node], given: int) -> str:
    most, least = len(positional), sum(name not in defaults for name in positional)
    takes = (
        _count(most, "positional argument")
        if least == most
        else f"from {least} to {most} positional arguments"
    )
    return f"takes {takes} but {given} {'was' if given == 1 else 'were'} given"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _listed(names: list[str]) -> str:
    *first, last = (f"'{name}'" for name in names)
    return f"{', '.join(first)}{',' * (len(first) > 1)} and {last}" if first else last


def _fault(function: Function, complaint: str, keyword: str = "") -> Fault:
    name = f"{function.owner.name}.{function.name}" if function.owner else function.name
    dotted = f"{function.module.name}.{name.removesuffix('.__init__')}"
    message = f"{name}() {complaint}"
    return Fault(
        "keyword" if keyword else "arguments", "TypeError", message, dotted, (function.module,), keyword
    )
