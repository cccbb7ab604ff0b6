"""What a plan changes: an environment or an install set. This part needs no index."""

from collections.abc import Collection, Iterable, Mapping

from packaging.specifiers import SpecifierSet

from envdoctor.ignores import apply_ignores
from envdoctor.index.client import Index
from envdoctor.knowledge.matching import Snapshot
from envdoctor.model import Distribution, Environment, Finding, Requirement
from envdoctor.remedy.plan import Collision, Demands, Move, Outcome
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.extras import extras_in_evidence
from envdoctor.sources.project import Project
from envdoctor.survey import Survey
from envdoctor.versions import Versions, allows

COMPANION = "goes with"
KEPT = "is held by --keep"


class Subject:
    """The facts are filled in by a subclass, which also says how a result is resolved and checked."""

    survey: Survey
    index: Index | None  # None when offline
    path: str
    snapshot: Snapshot
    held: Mapping[str, str]  # the packages that must not move, and why
    chosen: Collection[str]  # those that the user asked for by name
    pinned: Collection[str]  # those that stay at their version unless a plan moves them
    ranges: Mapping[str, SpecifierSet] = {}  # what the user allows of the others
    parents: Mapping[str, Collection[str]] = {}
    surcharges: Mapping[str, float] = {}
    base: Environment | None = None  # where to read releases without fetching; None if none are inspected
    code: Project
    declared: Collection[str]  # the names whose import must work
    complete = True  # a package that a plan adds gets a pin
    library = False

    @property
    def versions(self) -> Versions:
        return self.snapshot.versions

    def resolve(
        self, bounds: Mapping[str, str], free: Collection[str], gone: Collection[str], era: str
    ) -> Versions:
        """Meet the bounds, which replace the user's own, moving the `free` packages only if need be."""
        raise NotImplementedError

    def check(self, versions: Versions) -> list[Finding]:
        """The findings that these versions would have, by the checks that need only metadata."""
        raise NotImplementedError

    def inspect(self, versions: Versions) -> list[Finding]:
        """And by reading their wheels."""
        if not (self.base and self.index):
            return []
        from envdoctor.checks.deep import inspect_versions

        return inspect_versions(
            versions, self.snapshot.target, self.code, self.declared, self.index, self.base
        )

    def distribution(self, name: str, version: str) -> Distribution:
        """With what that release declares."""
        assert self.index
        declared = self.index.metadata(name, version, self.snapshot.target)
        return Distribution(name, version, "", "", declared.requires, declared.requires_python)

    def extras_to_carry(self, names: Iterable[str]) -> list[str]:
        """As requirements, so that a package which moves keeps the features that it had."""
        known = (self.distribution(name, self.versions[name]) for name in names if self.versions.get(name))
        return [
            f"{each.name}[{extra}]"
            for each in known
            for extra in sorted(extras_in_evidence(each, self.versions, self.parents, self.snapshot.target))
        ]

    def ignores(self, finding: Finding) -> bool:
        return bool(apply_ignores([finding], self.survey)[1])

    def require_possible(self, moves: Collection[Move]) -> None:
        """Raise Collision if these moves cannot be carried out."""

    def unmet(self, demands: Demands) -> dict[str, SpecifierSet]:
        """The bounds that the present versions break, after refusing what plainly cannot be done."""
        unmet = {name: bound for name, bound in demands.bounds.items() if not self._meets(name, bound)}
        for name in (*unmet, *demands.remove, *demands.reinstall):
            if name in self.held and not (name in demands.reinstall and self.held[name] == KEPT):
                raise Collision(f"{self.label(name)} {self.held[name]}")
        for name in demands.remove & (demands.bounds.keys() | demands.reinstall):
            raise Collision(f"the fixes for {demands.reasons[name]} disagree on whether {name} stays")
        for name in demands.remove:
            if users := sorted(set(self.parents.get(name, ())) - demands.remove):
                raise Collision(f"{users[0]} requires {name}")
        for name, bound in unmet.items():
            if bound.is_unsatisfiable():
                raise Collision(f"the fixes for {demands.reasons[name]} need {name}{bound}")
        return unmet

    def gets_pin(self, name: str) -> bool:
        return name in self.pinned or (name not in self.versions and self.complete)

    def moved_in(self, versions: Versions) -> set[str]:
        return {name for name, version in versions.items() if version != self.versions.get(name)}

    def label(self, name: str) -> str:
        return f"{name} {self.versions.get(name, '')}".strip()

    def extra_cost(self, name: str, bound: SpecifierSet) -> float:
        cap = any(clause.operator.startswith("<") for clause in bound)
        overruled = name in self.ranges and (self.ranges[name] & bound).is_unsatisfiable()
        return (
            self.surcharges.get(name, 0)
            + costs.CAP_IN_LIBRARY * (cap and self.library)
            + costs.OVERRULED_RANGE * overruled
        )

    def cost_of_removals(self, demands: Demands) -> float:
        """Which of two colliding packages should go is for the finding to say."""
        return sum(costs.MOVE + self.surcharges.get(name, 0) for name in demands.remove | demands.reinstall)

    def moves(self, outcome: Outcome, demands: Demands) -> tuple[Move, ...]:
        changed = self.moved_in(outcome.versions)
        if not outcome.versions:
            changed = set(self.unmet(demands))
        names = sorted(
            changed | demands.remove | demands.reinstall, key=lambda name: (name not in demands.reasons, name)
        )
        leaders = ", ".join(name for name in names if name in demands.reasons)
        return tuple(
            Move(
                name,
                old=self.versions.get(name, ""),
                new=(outcome.versions or (self.versions if name not in changed else {})).get(name, ""),
                bound=str(demands.bounds.get(name, "")),
                reason=demands.reasons.get(name) or f"{COMPANION} {leaders}",
                remove=name in demands.remove,
            )
            for name in names
        )

    def _meets(self, name: str, bound: SpecifierSet) -> bool:
        version = self.versions.get(name)
        return bool(version and allows(str(bound), version))


def ranges_in(entries: Iterable[Requirement]) -> dict[str, SpecifierSet]:
    """The specifiers that are not pins."""
    ranges: dict[str, SpecifierSet] = {}
    for each in entries:
        if each.specifier and not each.pin:
            ranges[each.name] = ranges.get(each.name, SpecifierSet()) & each.specifier
    return ranges
