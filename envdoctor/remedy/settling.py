"""From bounds to exact versions: the nearest releases, and whatever uv says must move with them."""

import contextlib
import datetime
from collections.abc import Collection, Mapping

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index, Release
from envdoctor.index.releases import matching
from envdoctor.knowledge.ranges import parse
from envdoctor.model import Target
from envdoctor.remedy import costs
from envdoctor.remedy.plan import Collision, Demands, Outcome, Versions
from envdoctor.remedy.resolver import Unresolvable
from envdoctor.remedy.subject import Subject

ERA_MARGINS_DAYS = (14, 120, 500)
MAX_EXPLANATION = 400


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

    def settle(self, demands: Demands) -> Outcome:
        """Raises Collision."""
        outcome = self._outcome(demands)
        self.subject.require_possible(self.subject.moves(outcome, demands))
        return outcome

    def _cost_of_bound(self, name: str, bound: SpecifierSet) -> float:
        return costs.MOVE + costs.CHOSEN * (name in self.subject.chosen)

    def _outcome(self, demands: Demands) -> Outcome:
        return Outcome({}, self.estimate(demands))


class Resolved(Unresolved):
    def __init__(self, subject: Subject, index: Index, other_targets: Collection[Target] = ()) -> None:
        """A pin must also go on working for the file's `other_targets`."""
        super().__init__(subject)
        self.index, self.target, self.other_targets = index, subject.snapshot.target, other_targets
        self._solved: dict[object, Versions | Collision] = {}

    def _cost_of_bound(self, name: str, bound: SpecifierSet) -> float:
        return self._cost_of(name, self._nearest(name, bound).version)

    def _outcome(self, demands: Demands) -> Outcome:
        unmet = self.subject.unmet(demands)
        nearest = {name: self._nearest(name, bound) for name, bound in unmet.items()}
        ranges = {name: str(self._allowed(name, bound)) for name, bound in demands.bounds.items()}
        exact = {name: f"=={release.version}" for name, release in nearest.items() if self._gets_pin(name)}
        ranges |= {
            name: f"=={self.subject.versions[name]}" for name in ranges.keys() - unmet if self._stays(name)
        }
        outcomes: list[Outcome] = []
        collisions: list[Collision] = []
        # A release a little further on may suit the other packages where the nearest does not.
        for bounds in (ranges | exact, ranges)[: 1 + bool(exact)]:
            try:
                versions = self._solve(bounds, demands, nearest.values())
            except Collision as collision:
                collisions.append(collision)
                continue
            outcomes.append(self._priced(versions, demands))
            if self._moved(versions) & set(self.subject.pinned) <= unmet.keys():
                break
        if not outcomes:
            raise collisions[0]
        return min(outcomes, key=lambda outcome: outcome.cost)

    def _gets_pin(self, name: str) -> bool:
        return name in self.subject.pinned or (name not in self.subject.versions and self.subject.complete)

    def _stays(self, name: str) -> bool:
        return name in self.subject.held and name in self.subject.pinned

    def _solve(self, bounds: Mapping[str, str], demands: Demands, nearest: Collection[Release]) -> Versions:
        key = sorted(bounds.items()), sorted(demands.remove)
        if repr(key) not in self._solved:
            try:
                versions, free = self._widening(bounds, demands.remove)
                self._solved[repr(key)] = self._of_the_era(versions, bounds, free, demands.remove, nearest)
            except Collision as collision:
                self._solved[repr(key)] = collision
        if isinstance(solved := self._solved[repr(key)], Collision):
            raise solved
        for name in demands.remove & solved.keys():
            raise Collision(f"another package requires {name}")
        return solved

    def _widening(self, bounds: Mapping[str, str], gone: Collection[str]) -> tuple[Versions, set[str]]:
        """Hold all else still, and let go only of what uv finds in the way: pins first, then ranges."""
        free: set[str] = set()
        while True:
            try:
                return self.subject.resolve(bounds, free, gone, ""), free
            except Unresolvable as failure:
                movable = set(failure.names) - free - bounds.keys() - self.subject.held.keys()
                more = movable & set(self.subject.pinned) or movable & self.subject.ranges.keys()
                if not more:
                    raise Collision(self._explain(failure)) from None
                free |= more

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
            for name in self._moved(versions)
            if self._gets_pin(name) and not bounds.get(name, "").startswith("==")
        ]
        if not open_ended:
            return versions
        before = [self._release(name, self.subject.versions) for name in (*bounds, *free)]
        era = max(filter(None, map(costs.day_of, (*before, *nearest))), default=None)
        latest = max(
            filter(None, (costs.day_of(self._release(name, versions)) for name in open_ended)), default=None
        )
        for margin in ERA_MARGINS_DAYS:
            if not (era and latest and (day := era + datetime.timedelta(margin)) < latest):
                break
            with contextlib.suppress(Unresolvable):
                return self.subject.resolve(bounds, free, gone, day.isoformat())
        return versions

    def _priced(self, versions: Versions, demands: Demands) -> Outcome:
        cost = self.subject.cost_of_removals(demands)
        for name in self._moved(versions):
            if self._gets_pin(name):
                self._require_fit_to_pin(name, versions)
            if self._gets_pin(name) or name in demands.bounds:
                bound = demands.bounds.get(name, SpecifierSet(f"=={versions[name]}"))
                cost += self._cost_of(name, versions[name]) + self._cost_elsewhere(name, bound)
                cost += self.subject.extra_cost(name, bound)
            else:
                cost += costs.FOLLOWER
        return Outcome(versions, cost)

    def _require_fit_to_pin(self, name: str, versions: Versions) -> None:
        release = self._release(name, versions)
        if release and (release.yanked or (release.parsed.is_prerelease and not self._only_previews(name))):
            raise Collision(f"it needs {name} {release.version}, which is yanked or a pre-release")

    def _cost_elsewhere(self, name: str, bound: SpecifierSet) -> float:
        """A cap that suits the oldest Python of a project may leave its newest without a wheel."""
        before = self.subject.ranges.get(name, SpecifierSet())
        if name in self.subject.pinned:
            before = SpecifierSet(f"=={self.subject.versions.get(name) or 0}")

        def served(span: SpecifierSet, target: Target) -> bool:
            return any(each.wheel_for(target) for each in matching(self.index.releases(name), str(span)))

        others = (each for each in self.other_targets if each != self.target)
        return costs.BUILD * any(served(before, each) and not served(bound, each) for each in others)

    def _nearest(self, name: str, bound: SpecifierSet) -> Release:
        allowed, old = self._allowed(name, bound), self._release(name, self.subject.versions)
        targets = [self.target, *(each for each in self.other_targets if not old or old.supports(each))]
        previews = self._only_previews(name)
        found = [
            release
            for release in self.index.releases(name)
            if allowed.contains(release.version, prereleases=previews)
            and not release.yanked
            and all(map(release.supports, targets))
        ]
        if not found:
            raise Collision(f"the index has no such release of {name} for Python {self.target.python}")
        current = parse(self.subject.versions.get(name, "")) if name in self.subject.pinned else None
        ends = []
        for group in ([each for each in found if each.wheel_for(self.target)], found):
            below = [each for each in group if current is None or each.parsed < current]
            ends += below[-1:] + group[len(below) :][:1]
        return min(ends, key=lambda release: self._cost_of(name, release.version))

    def _only_previews(self, name: str) -> bool:
        """Some projects, such as OpenTelemetry's instrumentations, never make a final release."""
        return all(release.parsed.is_prerelease for release in self.index.releases(name))

    def _allowed(self, name: str, bound: SpecifierSet) -> SpecifierSet:
        """The user's own range gives way only when it leaves no room at all."""
        both = self.subject.ranges.get(name, SpecifierSet()) & bound
        return bound if both.is_unsatisfiable() else both

    def _cost_of(self, name: str, version: str) -> float:
        old, new = self._release(name, self.subject.versions), self.index.release(name, version)
        return costs.of_move(old, new, self.target, chosen=name in self.subject.chosen)

    def _release(self, name: str, versions: Versions) -> Release | None:
        return self.index.release(name, versions[name]) if versions.get(name) else None

    def _moved(self, versions: Versions) -> set[str]:
        return {name for name, version in versions.items() if version != self.subject.versions.get(name)}
