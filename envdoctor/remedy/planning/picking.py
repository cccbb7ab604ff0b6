"""Which release of one package best meets a bound, and what moving to it costs."""

import functools
from collections.abc import Collection

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index, Release
from envdoctor.index.releases import matching
from envdoctor.model import Target
from envdoctor.remedy.plan import Collision
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.subject import Subject
from envdoctor.resolving.stubs import rejected_lines
from envdoctor.versions import Versions, parse

MAX_REFUSED_IN_A_ROW = 8


class Picker:
    def __init__(self, subject: Subject, index: Index, other_targets: Collection[Target]) -> None:
        """A pin must also go on working for the file's `other_targets`."""
        self.subject, self.index = subject, index
        self.target, self.other_targets = subject.snapshot.target, other_targets
        self._look_up = functools.cache(index.release)

    def require_fit_to_pin(self, name: str, versions: Versions) -> None:
        release = self.release(name, versions)
        if release and (release.yanked or (release.parsed.is_prerelease and not self._only_previews(name))):
            raise Collision(f"it needs {name} {release.version}, which is yanked or a pre-release")

    def cost_elsewhere(self, name: str, bound: SpecifierSet) -> float:
        """A cap that suits the oldest Python of a project may leave its newest without a wheel."""
        before = self.subject.ranges.get(name, SpecifierSet())
        if name in self.subject.pinned:
            before = SpecifierSet(f"=={self.subject.versions.get(name) or 0}")

        def served(span: SpecifierSet, target: Target) -> bool:
            return any(each.wheel_for(target) for each in matching(self.index.releases(name), str(span)))

        others = (each for each in self.other_targets if each != self.target)
        return costs.BUILD * any(served(before, each) and not served(bound, each) for each in others)

    def nearest(self, name: str, bound: SpecifierSet) -> Release:
        allowed, old = self.allowed(name, bound), self.release(name, self.subject.versions)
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
            ends += self._first_sound(below[::-1]) + self._first_sound(group[len(below) :])
        return min(ends, key=lambda release: self.cost_of(name, release.version))

    def _first_sound(self, row: list[Release]) -> list[Release]:
        """Step past releases whose metadata pip refuses, unless those nearby are all like that."""
        nearby = row[:MAX_REFUSED_IN_A_ROW]
        sound = (each for each in nearby if not rejected_lines(self.index.metadata_of(each).requires))
        return [next(sound, row[0])] if row else []

    def _only_previews(self, name: str) -> bool:
        """Some projects, such as OpenTelemetry's instrumentations, never make a final release."""
        return all(release.parsed.is_prerelease for release in self.index.releases(name))

    def allowed(self, name: str, bound: SpecifierSet) -> SpecifierSet:
        """The user's own range gives way only when it leaves no room at all."""
        both = self.subject.ranges.get(name, SpecifierSet()) & bound
        return bound if both.is_unsatisfiable() else both

    def cost_of(self, name: str, version: str) -> float:
        old, new = self.release(name, self.subject.versions), self._look_up(name, version)
        return costs.of_move(old, new, self.target, chosen=name in self.subject.chosen)

    def release(self, name: str, versions: Versions) -> Release | None:
        return self._look_up(name, versions[name]) if versions.get(name) else None
