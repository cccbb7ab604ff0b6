"""Planning for every install set in turn, each on the files as the earlier plans leave them."""

import contextlib
import os
from collections.abc import Iterator, Sequence

from envdoctor.diagnosis import diagnose_set
from envdoctor.ignores import apply_ignores
from envdoctor.index.client import Index
from envdoctor.model import Finding, InstallSet, Skipped, Target
from envdoctor.remedy.as_of import constraints_as_of
from envdoctor.remedy.drafts import Drafts
from envdoctor.remedy.editor import Editor
from envdoctor.remedy.plan import Left, Move, Plan
from envdoctor.remedy.planning.listed import Listed
from envdoctor.remedy.planning.planner import make_plan
from envdoctor.remedy.planning.resolvable import Resolvable
from envdoctor.remedy.request import Request
from envdoctor.resolving.resolver import Unresolvable
from envdoctor.sources.files import read_files
from envdoctor.sources.files.reader import Reader
from envdoctor.survey import Survey
from envdoctor.text import shown

MAX_ROUNDS = 3


class FilePlanner:
    def __init__(
        self,
        survey: Survey,
        request: Request,
        drafts: Drafts,
        index: Index | None,
        seen_installed: Sequence[Finding],
    ) -> None:
        self.survey, self.request, self.drafts, self.index = survey, request, drafts, index
        self.seen_installed = seen_installed  # the findings of the environment
        self.findings: list[Finding] = []
        self.skipped: list[Skipped] = []
        self.relocks: dict[str, str] = {}  # for each lock whose source is patched, its command
        self.python = ""  # the one that `--as-of` resolved for
        beside = request.as_of and os.path.join(os.path.dirname(survey.sets[0][0].path), "constraints.txt")
        self.constraints = shown(path) if (path := request.constraints or beside) else ""
        self._plans: dict[int, list[Plan]] = {}

    def plan_all(self) -> None:
        """A set is looked at again when another's plan has changed a file that they share."""
        if self.request.as_of and self.index:
            self._plans[0] = [self._revive(self.index, self.request.as_of)]
            return
        if self.constraints:
            self.drafts.constrain(self.constraints, ())
        settled: dict[int, object] = {}
        for _ in range(MAX_ROUNDS):
            for number, (install_set, target) in sorted(
                enumerate(self.survey.sets), key=lambda pair: not pair[1][0].locked
            ):
                before = self._state(install_set)
                if settled.get(number) != before:
                    self._plans.setdefault(number, []).append(self._plan(install_set, target))
                    # Offline, only a second look shows what the new bounds lead to.
                    settled[number] = self._state(install_set) if self.index else before

    @property
    def plans(self) -> list[Plan]:
        """One for each file that has something to say, whatever its extras and targets."""
        merged: dict[str, Plan] = {}
        for rounds in self._plans.values():
            for plan in rounds:
                plan = plan if plan is rounds[-1] else plan._replace(left=())
                merged[plan.subject] = _joined(merged.get(plan.subject, Plan(plan.subject)), plan)
        return [plan for plan in merged.values() if plan.moves or plan.left]

    def next_steps(self) -> Iterator[tuple[str, str]]:
        for path, command in self.relocks.items():
            yield f"Make {path} again from its source", command
        if self.constraints and self.plans:
            python = f" on Python {self.python}" if self.python else ""
            yield f"Install{python} with `-c {self.constraints}` for the constraints to hold", ""

    def _state(self, install_set: InstallSet) -> object:
        return [
            (path, self.drafts.contents[path])
            for path in self.drafts.changed
            if path in (*install_set.files, self.constraints)
        ]

    def _plan(self, install_set: InstallSet, target: Target) -> Plan:
        survey, install_set = self._as_drafted(install_set)
        found, skipped = diagnose_set(survey, install_set, target)
        self.skipped += skipped
        editor = Editor(
            install_set, target, self.drafts, [each for each, _ in survey.sets], self.constraints, found
        )
        found += self._from_environment(survey, editor, found)
        self.findings += [each._replace(subjects=(install_set.path,)) for each in found]
        wanted = self.request.wanted(
            each for each in apply_ignores(found, survey)[0] if each.check != "ignores"
        )
        if not wanted:
            return Plan(install_set.path)
        others = [
            other
            for each, other in survey.sets
            if (each.path, each.label) == (install_set.path, install_set.label)
        ]
        subject = self._subject(survey, editor, found)
        plan = make_plan(subject, wanted, other_targets=others)
        subject.draft(plan.moves)
        if install_set.locked and plan.moves:
            self.relocks[install_set.path] = install_set.relock
        return plan

    def _subject(self, survey: Survey, editor: Editor, found: list[Finding]) -> Listed:
        if self.index:
            with contextlib.suppress(Unresolvable):  # conflicts without end, which `skipped` tells of
                return Resolvable(survey, editor, found, self.request.kept, self.index)
        return Listed(survey, editor, found, self.request.kept)

    def _from_environment(self, survey: Survey, editor: Editor, found: list[Finding]) -> list[Finding]:
        inspected = [
            each for each in self.request.wanted(self.seen_installed) if each.evidence == "inspected"
        ]
        if not inspected or survey.environments.get(editor.install_set.path) is not survey.environment:
            return []
        subject = self._subject(survey, editor, found)
        return list(subject.also_true(inspected))

    def _revive(self, index: Index, when: str) -> Plan:
        install_set, target = self.survey.sets[0]
        revival = constraints_as_of(self.survey, install_set, target, index, when)
        self.drafts.constrain(self.constraints, revival.changes)
        self.findings += [each._replace(subjects=(install_set.path,)) for each in revival.left]
        self.skipped += revival.skipped
        self.python = revival.target.python
        moves = tuple(Move(each.name, "", each.version, reason=each.reason) for each in revival.changes)
        why = (f"no choice among the unpinned packages of {revival.day} avoids it",)
        return Plan(install_set.path, moves, left=tuple(Left(each, why) for each in revival.left))

    def _as_drafted(self, install_set: InstallSet) -> tuple[Survey, InstallSet]:
        survey, pending = self.survey, self.drafts.contents
        if self._state(install_set):
            files, sets = read_files([install_set.path], pending=pending)
            survey, install_set = (
                survey._replace(files=files),
                next((each for each in sets if each.label == install_set.label), sets[0]),
            )
        if self.constraints in pending and self.constraints not in install_set.files:
            limits = Reader(pending).open(self.constraints, included=True).as_file().requirements
            install_set = install_set._replace(
                requirements=(
                    *install_set.requirements,
                    *(each._replace(role="constraint") for each in limits),
                )
            )
        return survey, install_set


def _joined(first: Plan, second: Plan) -> Plan:
    moves = {move.name: move for move in first.moves}
    moves |= {move.name: move._replace(old=moves.get(move.name, move).old) for move in second.moves}
    left = {each.finding.id: each for each in first.left + second.left}
    cured = {each.id: each for each in first.cured + second.cured if each.id not in left}
    resolved = first.resolved and second.resolved
    return Plan(
        first.subject,
        tuple(moves.values()),
        first.steps + second.steps,
        tuple(cured.values()),
        tuple(left.values()),
        resolved,
    )
