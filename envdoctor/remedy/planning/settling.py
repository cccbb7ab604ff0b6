"""From bounds to exact versions: the nearest releases, and whatever uv says must move with them."""

import contextlib
import datetime
import math
import re
from collections.abc import Collection, Mapping

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index, Release
from envdoctor.model import Target
from envdoctor.remedy.plan import Collision, Demands, Outcome
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.picking import Picker
from envdoctor.remedy.planning.pricing import dodging, priced
from envdoctor.remedy.planning.subject import Subject
from envdoctor.resolving.resolver import Unresolvable
from envdoctor.sources.dependencies import requirements_of
from envdoctor.versions import Versions, allows, without_label

ERA_MARGINS_DAYS = (14, 120, 500)
MAX_EXPLANATION = 400
MAX_WIDENINGS = 25


class Unresolved:
    """With no index, bounds are all there is to give."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject

    def estimate(self, demands: Demands) -> float:
        """The least that meeting the demands can cost. Raises Collision."""
        unmet = self.subject.unmet(demands)
        moves = (
            self._cost_of_bound(name, bound) + self.subject.extra_cost(name, bound)
            for name, bound in unmet.items()
        )
        return sum(moves) + self.subject.cost_of_removals(demands)

    def settle(self, demands: Demands, spare: float = math.inf) -> Outcome:
        """Raises Collision. It need not find an outcome that costs `spare` more than the estimate."""
        outcome = self._outcome(demands, int(min(spare / costs.MOVE, MAX_WIDENINGS)))
        self.subject.require_possible(self.subject.moves(outcome, demands))
        return outcome

    def _cost_of_bound(self, name: str, bound: SpecifierSet) -> float:
        return costs.MOVE + costs.CHOSEN * (name in self.subject.chosen)

    def _outcome(self, demands: Demands, widenings: int) -> Outcome:
        return Outcome({}, self.estimate(demands))


class Resolved(Unresolved):
    def __init__(self, subject: Subject, index: Index, other_targets: Collection[Target] = ()) -> None:
        super().__init__(subject)
        self.picker = Picker(subject, index, other_targets)
        self._solved: dict[object, Versions | Collision] = {}

    def _cost_of_bound(self, name: str, bound: SpecifierSet) -> float:
        return self.picker.cost_of(name, self.picker.nearest(name, bound).version)

    def _outcome(self, demands: Demands, widenings: int) -> Outcome:
        unmet = self.subject.unmet(demands)
        nearest = {name: self.picker.nearest(name, bound) for name, bound in unmet.items()}
        ranges = {name: str(self.picker.allowed(name, bound)) for name, bound in demands.bounds.items()}
        exact = {
            name: f"=={release.version}" for name, release in nearest.items() if self.subject.gets_pin(name)
        }
        ranges |= {
            name: f"=={self.subject.versions[name]}" for name in ranges.keys() - unmet if self._stays(name)
        }
        outcomes: list[Outcome] = []
        collisions: list[Collision] = []
        # A release a little further on may suit the other packages where the nearest does not.
        for bounds in (ranges | exact, ranges)[: 1 + bool(exact)]:
            try:
                versions = self._solve(bounds, demands, nearest.values(), 0 if outcomes else widenings)
            except Collision as collision:
                collisions.append(collision)
                continue
            outcomes.append(priced(versions, demands, self.picker))
            if self.subject.moved_in(versions) & set(self.subject.pinned) <= unmet.keys():
                break
        if not outcomes:
            raise collisions[0]
        with contextlib.suppress(Collision):
            if later := [
                self._next_release(name) for name in dodging(outcomes[0].versions, demands, self.subject)
            ]:
                forward = ranges | {each.name: f">={each.version}" for each in later}
                versions = self._solve(forward, demands, [*nearest.values(), *later], widenings)
                outcomes.append(priced(versions, demands, self.picker))
        return min(outcomes, key=lambda outcome: outcome.cost)

    def _next_release(self, name: str) -> Release:
        return self.picker.nearest(name, SpecifierSet(f">{without_label(self.subject.versions[name])}"))

    def _stays(self, name: str) -> bool:
        return name in self.subject.held and name in self.subject.pinned

    def _solve(
        self, bounds: Mapping[str, str], demands: Demands, nearest: Collection[Release], widenings: int
    ) -> Versions:
        key = sorted(bounds.items()), sorted(demands.remove), widenings
        if repr(key) not in self._solved:
            try:
                versions, free = self._widening(bounds, demands.remove, widenings)
                self._solved[repr(key)] = self._of_the_era(versions, bounds, free, demands.remove, nearest)
            except Collision as collision:
                self._solved[repr(key)] = collision
        if isinstance(solved := self._solved[repr(key)], Collision):
            raise solved
        for name in demands.remove & solved.keys():
            raise Collision(f"another package requires {name}")
        return solved

    def _widening(
        self, bounds: Mapping[str, str], gone: Collection[str], widenings: int
    ) -> tuple[Versions, set[str]]:
        """Hold all else still, and let go only of what uv finds in the way: pins first, then ranges."""
        free = self._plainly_in_the_way(bounds) if widenings else set()
        widenings -= bool(free)
        while True:
            try:
                return self.subject.resolve(bounds, free, gone, ""), free
            except Unresolvable as failure:
                movable = set(failure.names) - free - bounds.keys() - self.subject.held.keys()
                more = movable & set(self.subject.pinned) or movable & self.subject.ranges.keys()
                if not (more and widenings):
                    raise Collision(self._explain(failure)) from None
                free |= more
                widenings -= 1

    def _plainly_in_the_way(self, bounds: Mapping[str, str]) -> set[str]:
        """The pins that are at odds with the chosen releases, which it takes no run of uv to see."""
        subject = self.subject
        pins = {name: bound[2:] for name, bound in bounds.items() if re.fullmatch(r"==[^,*]+", bound)}
        pins = {name: pin for name, pin in pins.items() if pin != subject.versions.get(name)}
        planned = {**subject.versions, **pins}
        users = {*pins, *(user for name in pins for user in subject.parents.get(name, ()))}
        at_odds = {
            need.name if user in pins else user
            for user in filter(planned.get, users)
            for need in requirements_of(subject.distribution(user, planned[user]), subject.snapshot.target)
            if (user in pins or need.name in pins) and not allows(need.specifier, planned.get(need.name, ""))
        }
        return at_odds.intersection(subject.pinned) - bounds.keys() - subject.held.keys()

    def _explain(self, failure: Unresolvable) -> str:
        held = [
            f"{self.subject.label(name)} {self.subject.held[name]}."
            for name in failure.names
            if name in self.subject.held
        ]
        text = failure.explanation
        return " ".join([text if len(text) <= MAX_EXPLANATION else f"...{text[-MAX_EXPLANATION:]}", *held])

    def _of_the_era(
        self,
        versions: Versions,
        bounds: Mapping[str, str],
        free: set[str],
        gone: Collection[str],
        nearest: Collection[Release],
    ) -> Versions:
        """uv takes the newest release that fits, which may be years ahead of everything else."""
        open_ended = [
            name
            for name in self.subject.moved_in(versions)
            if self.subject.gets_pin(name) and not bounds.get(name, "").startswith("==")
        ]
        if not open_ended:
            return versions
        before = [self.picker.release(name, self.subject.versions) for name in (*bounds, *free)]
        era = _latest_day([*before, *nearest])
        latest = _latest_day([self.picker.release(name, versions) for name in open_ended])
        for margin in ERA_MARGINS_DAYS:
            if not (era and latest and (day := era + datetime.timedelta(margin)) < latest):
                break
            with contextlib.suppress(Unresolvable):
                return self.subject.resolve(bounds, free, gone, day.isoformat())
        return versions


def _latest_day(releases: list[Release | None]) -> datetime.date | None:
    return max((day for each in releases if each and (day := each.day)), default=None)
