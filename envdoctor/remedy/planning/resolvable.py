"""An install set with the whole tree that a fresh install of it would get."""

import functools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from envdoctor.checks.resolved import resolved_snapshot, rule_findings
from envdoctor.checks.unresolvable import Obstructions
from envdoctor.index.client import Index
from envdoctor.knowledge.forecast import LEFT_OUT_OF_FREEZES
from envdoctor.model import Finding, Requirement
from envdoctor.remedy.editor import Editor
from envdoctor.remedy.plan import Demands, Move, Outcome
from envdoctor.remedy.planning.listed import Listed
from envdoctor.resolving.asking import asked_of, line_of
from envdoctor.resolving.fresh import resolve_fresh
from envdoctor.resolving.resolver import Resolver
from envdoctor.sources.dependencies import requirements_of
from envdoctor.sources.locks import locked_versions
from envdoctor.survey import Survey
from envdoctor.versions import Versions, allows, parse, without_label


class Resolvable(Listed):
    index: Index

    def __init__(
        self, survey: Survey, editor: Editor, found: Sequence[Finding], keep: Collection[str], index: Index
    ) -> None:
        super().__init__(survey, editor, found, keep)
        self.index, self.asked = index, asked_of(self.install_set, self.target, index, survey.options)
        self.locked = {} if self.install_set.locked else locked_versions(self.path, self.target)
        self.fresh = resolve_fresh(self.asked, self.target, index, tuple(self.locked.items()), "")
        self.snapshot = resolved_snapshot(self.asked, self.fresh, self.target)
        self.parents = self.fresh.resolution.parents
        # A single pin with no dependencies may be a freeze, but a bound serves it as well.
        unpinned = self.versions.keys() - LEFT_OUT_OF_FREEZES - set(self.pinned)
        self.complete = len(self.pinned) > 1 and not unpinned
        if self.complete and not self.install_set.locked:
            self.chosen = {name for name in self.chosen if not self.parents.get(name)}
        withheld = {each.name: "is not taken from the index" for each in self.asked.withheld}
        self.held = {**withheld, **self.held}
        self.code = survey.code_of(self.install_set)
        self.declared = [each.name for each in self.asked.entries if each.is_direct]
        if any(each.links for each in found) or survey.options.deep:
            from envdoctor.inspection.unpacking import empty_environment

            own = None if survey.options.deep else survey.environments.get(self.path)
            self.base = own or empty_environment(self.target)
        self._resolver = Resolver(index, self.target)

    def resolve(
        self, bounds: Mapping[str, str], free: Collection[str], gone: Collection[str], era: str
    ) -> Versions:
        touched = {*bounds, *gone} - self.held.keys()
        left_out = {name: pin for name, pin in self.fresh.left_out.items() if name not in touched}
        resolution = self._resolver.resolve(
            *self._lines(bounds, free, without={*gone, *left_out}),
            self.locked | {name: self.versions[name] for name in free if self.versions.get(name)},
            era or None,
            undated=() if self.complete else self.versions.keys() - {*free, *(bounds.keys() & self.pinned)},
            excluded=left_out.keys() - {each.name for each in self.asked.withheld if each.native},
            strict=True,
            tolerated=self.fresh.resolution.rejected.keys() - bounds.keys(),
            prefer_wheels=self.complete,
        )
        return {
            name: self._as_written(name, version) for name, version in resolution.versions.items()
        } | left_out

    def check(self, versions: Versions) -> list[Finding]:
        left_out = {name: pin for name, pin in self.fresh.left_out.items() if versions.get(name) == pin}
        resolution = self.fresh.resolution._replace(versions=dict(versions), approximate={})
        planned = self.fresh._replace(resolution=resolution, left_out=left_out)
        conflicts = [
            each for each in self._conflicts if self._is_contested(each.id.partition(":")[2], versions)
        ]
        return rule_findings(self.survey, self.install_set, self.target, self.asked, planned) + conflicts

    def moves(self, outcome: Outcome, demands: Demands) -> tuple[Move, ...]:
        """Builds such as `-cu11` and `-cu12` write the same files, so a freeze must not list both."""
        moves = super().moves(outcome, demands)
        if not self.complete or self.install_set.locked or self.editor.constraints:
            return moves
        successors = {_without_build(move.name): move for move in moves if not move.old}
        movable = set(self.pinned) - self.held.keys() - {move.name for move in moves}
        gone = {name for name in movable if self.parents.get(name) and _without_build(name) in successors}
        while needed := {name for name in gone if self._is_needed(name, outcome.versions, gone)}:
            gone -= needed
        return moves + tuple(
            Move(name, self.versions[name], "", reason=successors[_without_build(name)].reason, remove=True)
            for name in sorted(gone)
        )

    def _is_needed(self, name: str, versions: Versions, gone: set[str]) -> bool:
        return any(self._needs_of(set(self.parents[name]) - gone, name, versions))

    def _needs_of(self, users: Iterable[str], name: str, versions: Versions) -> Iterator[Requirement]:
        """What those of the users that are present ask of the package."""
        declared = (self.distribution(user, versions[user]) for user in users if versions.get(user))
        return (need for each in declared for need in requirements_of(each, self.target) if need.name == name)

    def _lines(
        self, bounds: Mapping[str, str], free: Collection[str], without: set[str]
    ) -> tuple[list[str], list[str], list[str]]:
        """The requirements, constraints and overrides for uv."""
        listed = (*self.asked.entries, *self.editor.source_ranges)
        entries = [self._loosened(each, bounds, free) for each in listed if each.name not in without]
        installs, constraints, overrides = (
            [line_of(each) for each in entries if each.role == role]
            for role in ("install", "constraint", "override")
        )
        installs += [name for name in bounds if name not in self.versions]
        installs += (
            self.extras_to_carry({*bounds, *free} - without)
            if self.complete and not self.install_set.locked
            else []
        )
        constraints += [name + bound for name, bound in bounds.items()]
        constraints += [
            f"{name}=={self.versions[name]}" for name in self.held.keys() - without if self.versions.get(name)
        ]
        contested = self._old_conflicts({*bounds, *free})
        return (
            installs,
            constraints,
            overrides + [line_of(each) for each in entries if each.name in contested and each.specifier],
        )

    def _old_conflicts(self, moving: set[str]) -> set[str]:
        """The packages at stake in conflicts that a plan may leave, since it moves no party to them."""
        return {
            obstacle.name
            for obstacle in self.fresh.obstacles
            if moving.isdisjoint((obstacle.name, *(entry.name for entry in obstacle.entries)))
        }

    @functools.cached_property
    def _conflicts(self) -> list[Finding]:
        """With those that a rule speaks for, and that so are not among the findings."""
        found = Obstructions(self.install_set, self.target, self.asked, self.fresh, self.index).about_lines()
        return [each for each in found if each.id.startswith("unresolvable:")]

    def _loosened(self, entry: Requirement, bounds: Mapping[str, str], free: Collection[str]) -> Requirement:
        """Setting a pinned package free leaves its ranges in force."""
        loose = entry.name in bounds or (
            entry.name in free and bool(entry.pin or entry.name not in self.pinned)
        )
        if entry.role == "override" and entry.name in bounds:
            return entry._replace(specifier=bounds[entry.name])
        return entry._replace(specifier="") if loose else entry

    def _as_written(self, name: str, version: str) -> str:
        """uv gives 2.0.1 for the pin 2.0.1+cu118, which has not moved."""
        before = self.versions.get(name, "")
        return before if before and parse(without_label(before)) == parse(version) else version

    def _is_contested(self, name: str, versions: Versions) -> bool:
        needs = self._needs_of((user for user in versions if user not in self.fresh.left_out), name, versions)
        broken = (not allows(need.specifier, versions.get(name, "")) for need in needs)
        return versions.get(name) == "" or any(broken)


def _without_build(name: str) -> str:
    return re.sub(r"(-[a-z]+)\d+", r"\1*", name)
