"""An install set as the subject of a plan."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from envdoctor.checks.provenance import attribute
from envdoctor.knowledge.forecast import pins_of
from envdoctor.knowledge.matching import Snapshot
from envdoctor.model import Finding
from envdoctor.remedy.editor import Editor
from envdoctor.remedy.plan import Demands, Move, Outcome
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.subject import COMPANION, KEPT, Subject, ranges_in
from envdoctor.survey import Survey
from envdoctor.versions import allows


class Listed(Subject):
    """As the file and its findings describe it, which is all that is known offline."""

    def __init__(
        self, survey: Survey, editor: Editor, found: Sequence[Finding], keep: Collection[str]
    ) -> None:
        self.survey, self.index, self.editor, self.found = survey, None, editor, found
        self.install_set, self.target, entries = editor.install_set, editor.target, editor.entries
        self.path, self.library = self.install_set.path, editor.home.library
        pins = pins_of(entries)
        seen = {package.name: package.version for finding in found for package in finding.packages}
        listed = {each.name: pins.get(each.name, "") for each in entries if each.role == "install"}
        self.snapshot = Snapshot(
            {**seen, **{name: pin or seen.get(name, "") for name, pin in listed.items()}}, self.target
        )
        self.pinned, self.ranges = pins.keys(), ranges_in(entries)
        self.chosen = {each.name for each in editor.home.requirements if each.is_direct}
        self.held = dict.fromkeys(keep, KEPT) | editor.immovable()
        self.surcharges = {each.name: costs.NEEDS_CONDA for each in entries if each.conda_name}
        self.complete = False

    def also_true(self, seen_installed: Iterable[Finding]) -> Iterator[Finding]:
        """What inspection found in its environment holds for the file too, if it gets the same releases."""
        known = {each.id for each in self.found}
        for finding in seen_installed:
            same = all(self.versions.get(each.name, "") == each.version for each in finding.packages)
            by_version = finding.links or any(fix.install or fix.remove for fix in finding.fixes)
            if same and by_version and finding.packages and finding.id not in known:
                yield attribute(finding._replace(locations=()), self.editor.entries, self.parents)

    def require_possible(self, moves: Collection[Move]) -> None:
        self.editor.require_possible(self._to_write(moves), self._causes(moves))

    def draft(self, moves: Collection[Move]) -> None:
        self.editor.draft(self._to_write(moves), self._causes(moves))

    def moves(self, outcome: Outcome, demands: Demands) -> tuple[Move, ...]:
        """A file has nothing to reinstall, and an unpinned package follows by itself."""
        moves = super().moves(outcome, demands._replace(reinstall=frozenset()))
        return tuple(move for move in moves if move.name in demands.reasons or self._must_be_told(move))

    def _must_be_told(self, move: Move) -> bool:
        outside = move.name in self.ranges and not allows(str(self.ranges[move.name]), move.new)
        return outside or move.name in self.pinned or (self.complete and not move.old)

    def _to_write(self, moves: Iterable[Move]) -> list[Move]:
        """A new line is a pin in a freeze, and a bound anywhere else."""
        listed = {each.name for each in self.editor.home.requirements}
        written = []
        for move in moves:
            if move.name in listed or move.remove:
                written.append(move)
            elif self.complete and not self.install_set.locked and not self.editor.constraints:
                written.append(move._replace(bound=""))
            elif move.bound or (move.name not in self.versions and not move.reason.startswith(COMPANION)):
                written.append(move._replace(new=""))
        return written

    def _causes(self, moves: Collection[Move]) -> list[str]:
        """The listed packages that a new line should stand beside."""
        reasons = {reason for move in moves for reason in move.reason.split(", ")}
        return [
            package.name for finding in self.found if finding.id in reasons for package in finding.packages
        ]
