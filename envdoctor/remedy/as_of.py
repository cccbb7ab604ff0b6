"""The versions that a file's unpinned packages had on an earlier day, less the known-bad ones."""

import datetime
import os
from typing import NamedTuple

from packaging.requirements import Requirement as Parsed

from envdoctor.checks.resolved import rule_findings
from envdoctor.errors import EnvdoctorError
from envdoctor.ignores import apply_ignores
from envdoctor.index.client import Index
from envdoctor.model import Finding, Fix, InstallSet, Requirement, Skipped, Target, normalise
from envdoctor.resolving.asking import Asked, asked_of
from envdoctor.resolving.fresh import Fresh, resolve_fresh
from envdoctor.resolving.pythons import refined
from envdoctor.sources.files.patching import Change
from envdoctor.sources.git import git
from envdoctor.survey import Survey

MAX_TRIALS = 30


class Revival(NamedTuple):
    day: str
    target: Target  # where nothing states a Python, the one that the wheels of that day allow
    changes: tuple[Change, ...]  # one constraint for each package that the file does not pin
    left: tuple[Finding, ...]  # what no choice among the unpinned packages avoids
    skipped: tuple[Skipped, ...] = ()


def constraints_as_of(
    survey: Survey, install_set: InstallSet, target: Target, index: Index, when: str
) -> Revival:
    """`when` is a date, or "git" for the day on which the file last changed."""
    day = day_of(when, install_set.path)
    target = refined(install_set, target, survey.options, day)
    search = _Search(survey, install_set, target, index, day)
    search.avoid_findings()
    changes = tuple(
        Change(name, version, reason=search.reasons.get(name, f"as of {day}"))
        for name, version in search.fresh.resolution.versions.items()
        if name not in search.fixed
    )
    return Revival(day, target, changes, tuple(search.findings(search.fresh)), search.skipped())


def day_of(when: str, path: str) -> str:
    if when != "git":
        try:
            return str(datetime.date.fromisoformat(when))
        except ValueError:
            raise EnvdoctorError(f"{when!r} is neither a date such as 2023-06-30 nor `git`") from None
    folder, name = os.path.split(os.path.abspath(path))
    logged = git("log", "-1", "--no-show-signature", "--format=%at", "--", f":(literal){name}", cwd=folder)
    if not logged.strip():
        raise EnvdoctorError(f"{path} was never committed, so git has no date for it")
    return str(datetime.datetime.fromtimestamp(int(logged), datetime.timezone.utc).date())


class _Search:
    def __init__(
        self, survey: Survey, install_set: InstallSet, target: Target, index: Index, day: str
    ) -> None:
        self.survey, self.install_set, self.target = survey, install_set, target
        self.index, self.day = index, day
        self.asked = asked_of(install_set, target, index, survey.options)
        self.fixed = {each.name for each in self.asked.entries if each.pin or each.conda_name}
        self.fresh = resolve_fresh(self.asked, target, index, (), day)
        self.reasons: dict[str, str] = {}

    def findings(self, fresh: Fresh) -> list[Finding]:
        found = rule_findings(self.survey, self.install_set, self.target, self.asked, fresh)
        return [
            each
            for each in apply_ignores(found, self.survey)[0]
            if each.check == "rule" and each.severity != "note"
        ]

    def avoid_findings(self) -> None:
        tried: set[Fix] = set()
        while len(tried) < MAX_TRIALS:
            options = (
                (each, fix) for each in self.findings(self.fresh) for fix in each.fixes if fix not in tried
            )
            if not (option := next(options, None)):
                return
            tried.add(option[1])
            self._try(*option)

    def skipped(self) -> tuple[Skipped, ...]:
        why = f"it does not resolve as of {self.day}; `envdoctor check --resolve` says why"
        return *self.asked.skipped, *(Skipped(each.name, why) for each in self.fresh.obstacles)

    def _try(self, finding: Finding, fix: Fix) -> None:
        bounds = {normalise(bound.name): str(bound.specifier) for bound in map(Parsed, fix.install)}
        if not bounds or fix.remove or self.fixed.intersection(bounds):
            return
        asked = self._with(bounds)
        fresh = resolve_fresh(asked, self.target, self.index, (), self.day)
        before, after = ({each.id for each in self.findings(state)} for state in (self.fresh, fresh))
        if len(fresh.obstacles) <= len(self.fresh.obstacles) and after <= before - {finding.id}:
            self.asked, self.fresh = asked, fresh
            self.reasons |= dict.fromkeys(bounds, finding.id)

    def _with(self, bounds: dict[str, str]) -> Asked:
        """As installs, so that a bound which nothing of that day meets gets its first release."""
        location = self.asked.entries[0].location
        added = (
            Requirement(name, span, location) for name, span in bounds.items() if name in self.fresh.versions
        )
        return self.asked._replace(entries=(*self.asked.entries, *added))
