"""A lookup or call that fails, and how sure it is that the program gets there."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from typing import Literal, NamedTuple

from envdoctor.inspection.values import UNOWNED, Module
from envdoctor.model import PROJECT, PYTHON, Link

# Doubt adds up along a path, with each of these that it passes.
OWN_CONDITION = 1  # a condition in the project's code, which was written in order to be run
CONDITION = 10  # one in a library that cannot be decided
GUESSED_CALL = 20  # a call whose target is known only by its name
FAR = 70  # beyond which calls are not followed
FARTHEST = 100  # the same within the distributions that the project itself imports
UNREACHED = 500  # code that nothing is seen to use
GUARDED = 1000  # behind a test of the environment that cannot be decided, so never reported

Kind = Literal[
    "absent", "module", "name", "member", "method", "inherited", "keyword", "arguments", "syntax", "raise"
]


class Step(NamedTuple):
    module: Module
    line: int
    function: str = ""


class Fault(NamedTuple):
    kind: Kind
    error: str  # the exception's class
    message: str = ""
    name: str = ""  # dotted
    providers: tuple[Module, ...] = ()  # where the name was looked for, the likeliest home first
    keyword: str = ""
    arguments: tuple[str, ...] | None = None  # as in a Link
    chain: tuple[Step, ...] = ()  # from the outermost caller to the line that fails
    doubt: int = 0
    exact: bool = True  # that the class of the value is known, and not just a base of it
    causes: tuple[Fault, ...] = ()  # the failures whose handlers lead here

    @property
    def site(self) -> Step:
        return self.chain[-1]

    @property
    def word(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def user(self) -> str:
        return self.site.module.owner

    @property
    def provider(self) -> str:
        return self.providers[0].owner if self.providers else ""

    @property
    def link(self) -> Link:
        return Link(
            self.user, "" if self.kind == "absent" else self.provider, self.name, self.keyword, self.arguments
        )

    @property
    def is_link(self) -> bool:
        """Whether it lies between two parties. What a distribution does within itself is its own affair."""
        if self.kind == "raise" or self.user in (PYTHON, UNOWNED):
            return False
        return self.kind == "absent" or self.provider not in (self.user, PROJECT, UNOWNED)


def catches(names: Iterable[str], error: str) -> bool:
    """Whether `except names` catches the error."""
    ancestors = [kind.__name__ for kind in getattr(builtins, error, Exception).__mro__]
    return any(name == error or name in ancestors for name in names)


def escaping(faults: Iterable[Fault]) -> list[Fault]:
    """What callers need to know: the surest way to each broken link, and what is certainly raised."""
    best: dict[object, Fault] = {}
    for fault in faults:
        if fault.doubt < GUARDED and (not fault.doubt or (fault.is_link and not is_optional(fault))):
            key = (fault.site, fault.name, fault.keyword) if fault.is_link else fault.error
            if key not in best or fault.doubt < best[key].doubt:
                best[key] = fault
    return list(best.values())


def is_optional(fault: Fault) -> bool:
    """An absent package that is only sometimes imported is an integration that is not in use."""
    return fault.kind == "absent" and fault.doubt >= CONDITION
