"""The values that planning a repair passes around."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from envdoctor.model import Finding, Fix, normalise
from envdoctor.versions import Versions


class Collision(Exception):
    """A fix cannot be had. The message says which constraints are in its way."""


class Step(NamedTuple):
    """The one of a finding's alternative fixes that a plan takes."""

    finding: Finding
    fix: Fix


Steps = tuple[Step, ...]


class Demands(NamedTuple):
    """What some steps ask for, all together."""

    bounds: Mapping[str, SpecifierSet]
    remove: frozenset[str]
    reinstall: frozenset[str]
    reasons: Mapping[str, str]  # for each name, the ids of the findings that ask


class Outcome(NamedTuple):
    """The versions that meet some demands, and the price of getting there."""

    versions: Versions
    cost: float = 0


class Move(NamedTuple):
    name: str
    old: str  # empty for a new package
    new: str  # empty for a removed one, and for a bound that was not resolved
    bound: str = ""
    reason: str = ""
    remove: bool = False

    @property
    def requirement(self) -> str:
        return f"{self.name}=={self.new}" if self.new else f"{self.name}{self.bound}"


class Left(NamedTuple):
    """A finding that a plan does not cure, and why."""

    finding: Finding
    why: tuple[str, ...] = ()


class Plan(NamedTuple):
    subject: str  # the path of a dependency file or an environment
    moves: tuple[Move, ...] = ()
    steps: Steps = ()
    cured: tuple[Finding, ...] = ()
    left: tuple[Left, ...] = ()
    resolved: bool = True

    @property
    def fix(self) -> Fix:
        return Fix(
            install=tuple(move.requirement for move in self.moves if not (move.remove or _stays(move))),
            remove=tuple(move.name for move in self.moves if move.remove),
            reinstall=tuple(move.requirement for move in self.moves if _stays(move)),
        )


def _stays(move: Move) -> bool:
    return bool(move.new) and move.new == move.old


def demands_of(steps: Steps) -> Demands:
    bounds: dict[str, SpecifierSet] = {}
    reasons: dict[str, dict[str, None]] = {}
    for finding, fix in steps:
        for name, specifier in parsed(fix.install):
            bounds[name] = bounds.get(name, SpecifierSet()) & specifier
        for name, _ in parsed(fix.install + fix.remove + fix.reinstall):
            reasons.setdefault(name, {})[finding.id] = None
    return Demands(
        {name: _tidy(bound) for name, bound in bounds.items()},
        frozenset(name for step in steps for name, _ in parsed(step.fix.remove)),
        frozenset(name for step in steps for name, _ in parsed(step.fix.reinstall)),
        {name: ", ".join(ids) for name, ids in reasons.items()},
    )


def parsed(requirements: Iterable[str]) -> list[tuple[str, SpecifierSet]]:
    return [(normalise(entry.name), entry.specifier) for entry in map(Requirement, requirements)]


def _tidy(bound: SpecifierSet) -> SpecifierSet:
    """Drop the clauses that others imply, so that `<3` and `<2.3` give `<2.3`."""
    clauses = sorted(map(str, bound))
    for clause in list(clauses):
        rest = ",".join(other for other in clauses if other != clause)
        if rest and SpecifierSet(rest).to_range().is_subset(SpecifierSet(clause).to_range()):
            clauses.remove(clause)
    return SpecifierSet(",".join(clauses))
