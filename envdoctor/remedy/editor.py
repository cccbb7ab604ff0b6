"""Where the moves for an install set get written: the file itself, its source, or a constraints file."""

import os
from collections.abc import Collection, Iterator, Sequence

from envdoctor.errors import InputError
from envdoctor.markers import applicable
from envdoctor.model import Finding, InstallSet, Requirement, Target
from envdoctor.remedy.drafts import Drafts, as_change
from envdoctor.remedy.plan import Collision, Move
from envdoctor.sources.files import read_files
from envdoctor.sources.files.constraints import admits
from envdoctor.sources.files.patching import CannotPatch, patch


class Editor:
    def __init__(
        self,
        install_set: InstallSet,
        target: Target,
        drafts: Drafts,
        others: Sequence[InstallSet],
        constraints: str,
        found: Sequence[Finding],
    ) -> None:
        """`others` are all the sets of this run, some of which may share a file with this one."""
        self.install_set, self.target, self.drafts = install_set, target, drafts
        self.others, self.constraints = others, constraints
        self.home = self._source(found) or install_set
        from_source = applicable(self.home.requirements, target) if self.home is not install_set else []
        self.source_ranges = [
            each._replace(role="constraint") for each in from_source if each.specifier and not each.pin
        ]
        self.entries = [*applicable(install_set.requirements, target), *self.source_ranges]
        self._touched_by: dict[Move, set[str]] = {}

    def immovable(self) -> dict[str, str]:
        held = {each.name: "comes from a URL or path" for each in self.entries if each.url}
        for each in applicable(self.home.requirements, self.target) if self.constraints else ():
            if each.pin and each.location.path != self.constraints:
                held[each.name] = f"is pinned at {each.location}, and a constraint cannot move a pin"
        return held

    def require_possible(self, moves: Collection[Move], causes: Sequence[str]) -> None:
        if self.constraints:
            for move in moves:
                if move.remove or not (move.old or move.bound):
                    raise Collision(f"a constraint cannot {'remove' if move.remove else 'add'} {move.name}")
                self._require_room(move, self.entries)
            return
        for other in self._sharing(self._touched(moves, causes)):
            for move in moves:
                self._require_room(move, self._theirs_alone(move.name, other))

    def draft(self, moves: Collection[Move], causes: Sequence[str]) -> None:
        if self.constraints:
            self.drafts.constrain(self.constraints, map(as_change, moves))
        else:
            self.drafts.update(self._patched(moves, causes))

    def _touched(self, moves: Collection[Move], causes: Sequence[str]) -> set[str]:
        """The files that would change. A search asks about the same moves at every step."""
        if any(move.remove for move in moves):  # it may take away the list that another would join
            return set(self._patched(moves, causes))
        for move in moves:
            if move not in self._touched_by:
                self._touched_by[move] = set(self._patched([move], causes))
        return {path for move in moves for path in self._touched_by[move]}

    def _patched(self, moves: Collection[Move], causes: Sequence[str]) -> dict[str, bytes]:
        try:
            return patch(
                self.home, [as_change(move, causes) for move in moves], self.drafts.contents, self.target
            )
        except CannotPatch as refusal:
            raise Collision(str(refusal)) from None

    def _source(self, found: Sequence[Finding]) -> InstallSet | None:
        """The extra or group of a lock's source that lists most of what is involved, else its main list."""
        if not (self.install_set.locked and os.path.isfile(self.install_set.source)):
            return None
        try:
            sets = read_files([self.install_set.source], pending=self.drafts.contents)[1]
        except InputError:
            return None
        own = [each for each in sets if each.path == self.install_set.source and not each.locked]
        involved = {package.name for finding in found for package in finding.packages}
        involved |= {
            user for each in self.install_set.requirements if each.name in involved for user in each.via
        }

        def fit(part: InstallSet) -> tuple[int, bool]:
            return len(involved.intersection(each.name for each in part.requirements)), not part.label

        return max(own, key=fit, default=None)

    def _sharing(self, changed: Collection[str]) -> Iterator[InstallSet]:
        paths = {
            each.path
            for each in self.others
            if not each.locked and not set(changed).isdisjoint(each.files) and each is not self.home
        }
        for path in sorted(paths):
            yield from read_files([path], pending=self.drafts.contents)[1]

    def _theirs_alone(self, name: str, other: InstallSet) -> list[Requirement]:
        """The entries of another set that this patch does not touch, if it would see the change."""
        ours, theirs = (
            {each for each in found.requirements if each.name == name} for found in (self.home, other)
        )
        return applicable(theirs - ours, self.target) if not ours or ours & theirs else []

    def _require_room(self, move: Move, entries: Sequence[Requirement]) -> None:
        for entry in entries:
            fixed = entry.name == move.name and entry.location.path != self.constraints
            if fixed and not move.remove and not admits(entry.specifier, move.new, move.bound):
                raise Collision(f"{entry.location} asks for {entry.name}{entry.specifier}")
