"""An install set with the whole tree that a fresh install of it would get."""

from collections.abc import Collection, Mapping, Sequence

from envdoctor.checks.declared import allows
from envdoctor.checks.resolved import rule_findings, snapshot_of
from envdoctor.index.client import Index
from envdoctor.knowledge.forecast import LEFT_OUT_OF_FREEZES
from envdoctor.knowledge.ranges import parse
from envdoctor.model import Distribution, Finding, Requirement
from envdoctor.remedy.asking import asked_of, line_of
from envdoctor.remedy.editor import Editor
from envdoctor.remedy.fresh import resolve_fresh
from envdoctor.remedy.listed import Listed
from envdoctor.remedy.plan import Versions
from envdoctor.remedy.resolver import Resolver
from envdoctor.sources.dependencies import requirements_of
from envdoctor.sources.locks import locked_versions
from envdoctor.survey import Survey


class Resolvable(Listed):
    index: Index

    def __init__(
        self, survey: Survey, editor: Editor, found: Sequence[Finding], keep: Collection[str], index: Index
    ) -> None:
        super().__init__(survey, editor, found, keep)
        self.index, self.asked = index, asked_of(self.install_set, self.target, index, survey.options)
        self.locked = {} if self.install_set.locked else locked_versions(self.path, self.target)
        self.fresh = resolve_fresh(self.asked, self.target, index, tuple(self.locked.items()), "")
        self.snapshot, self.parents = (
            snapshot_of(self.asked, self.fresh, self.target),
            self.fresh.resolution.parents,
        )
        # A single pin with no dependencies may be a freeze, but a bound serves it as well.
        self.complete = len(self.pinned) > 1 and self.versions.keys() - LEFT_OUT_OF_FREEZES <= set(
            self.pinned
        )
        if self.complete and not self.install_set.locked:
            self.chosen = {name for name in self.chosen if not self.parents.get(name)}
        self.held = {
            each.name: "may be private, so the index was not asked" for each in self.asked.withheld
        } | dict(self.held)
        self.code, self.declared = (
            survey.code_of(self.install_set),
            [each.name for each in self.asked.entries if each.role == "install" and not each.via],
        )
        if any(each.links for each in found) or survey.options.deep:
            from envdoctor.inspection.unpacking import empty_environment

            own = None if survey.options.deep else survey.environments.get(self.path)
            self.base = own or empty_environment(self.target)
        self._resolver = Resolver(index, self.target)

    def resolve(
        self, bounds: Mapping[str, str], free: Collection[str], gone: Collection[str], era: str
    ) -> Versions:
        left_out = {
            name: pin
            for name, pin in self.fresh.left_out.items()
            if name not in {*bounds, *gone} or name in self.held
        }
        entries = [
            self._loosened(each, bounds, free)
            for each in (*self.asked.entries, *self.editor.source_ranges)
            if each.name not in {*gone, *left_out}
        ]
        lines = {
            role: [line_of(each) for each in entries if each.role == role]
            for role in ("install", "constraint", "override")
        }
        contested = {each.name for each in self.fresh.obstacles} - {*bounds, *free}
        kept = [
            f"{name}=={self.versions[name]}"
            for name in self.held.keys() - left_out.keys()
            if self.versions.get(name)
        ]
        resolution = self._resolver.resolve(
            lines["install"] + [name for name in bounds if name not in self.versions],
            [*lines["constraint"], *kept, *(name + bound for name, bound in bounds.items())],
            lines["override"]
            + [line_of(each) for each in entries if each.name in contested and each.specifier],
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
            each
            for each in self.found
            if each.id.startswith("unresolvable:") and self._is_contested(each.id.partition(":")[2], versions)
        ]
        return rule_findings(self.survey, self.install_set, self.target, self.asked, planned) + conflicts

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
        return before if before and parse(before.partition("+")[0]) == parse(version) else version

    def _is_contested(self, name: str, versions: Versions) -> bool:
        users = (user for user, version in versions.items() if version and user not in self.fresh.left_out)
        declared = (
            Distribution(user, "", "", "", self.index.metadata(user, versions[user], self.target).requires)
            for user in users
        )
        needs = (
            need for each in declared for need in requirements_of(each, self.target) if need.name == name
        )
        return versions.get(name) == "" or any(
            not allows(need.specifier, versions.get(name, "")) for need in needs
        )
