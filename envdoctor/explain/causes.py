"""Gathering every cause that a log supports, and putting the best supported first."""

import functools
from collections.abc import Iterator

from envdoctor.explain.elsewhere import causes_elsewhere
from envdoctor.explain.ending import Ending
from envdoctor.explain.faults import Faults
from envdoctor.explain.guess import BISECT
from envdoctor.explain.history import History
from envdoctor.explain.known import SIGNALS, import_rule_causes, is_unconfirmed, known_causes
from envdoctor.explain.scene import Cause, Rank, Scene, quote
from envdoctor.explain.site import Site
from envdoctor.explain.tracebacks import FATAL, Failure
from envdoctor.explain.unknown import unknown_causes
from envdoctor.index.client import IndexUnavailable
from envdoctor.model import PROJECT, PYTHON, Finding, Package, Skipped
from envdoctor.sources.inventory import Inventory
from envdoctor.survey import Survey


class Inquiry:
    def __init__(self, scene: Scene, survey: Survey, history: History | None) -> None:
        self.scene, self.survey, self.history = scene, survey, history
        self.ending = Ending(scene.log)
        self.skipped: list[Skipped] = []

    def findings(self) -> list[Finding]:
        known = known_causes(self.scene, self.survey.rules)
        causes = [cause for cause in known if self.ending.includes(cause.line)]
        for chain in self.ending.chains:
            if not any(_settles(cause, chain) for cause in causes):
                causes += self._from_frames(chain)
        ranked = _ranked(causes) or list(self._bare_crash())
        earlier = [_survived(cause.finding) for cause in known if not self.ending.includes(cause.line)]
        return [*_told_apart(ranked), *earlier]

    def go_offline(self, error: IndexUnavailable) -> None:
        self.history = None
        self.skipped.append(Skipped("the search over releases", str(error)))

    def _from_frames(self, chain: list[Failure]) -> list[Cause]:
        """The last exception is what ended the run, unless it only rewords one before it."""
        found: list[Cause] = []
        for failure in reversed(chain):
            causes = self._of_failure(failure)
            if any(cause.finding.fixes and cause.rank < Rank.GUESS for cause in causes):
                return causes
            found = found or causes
        return found

    def _of_failure(self, failure: Failure) -> list[Cause]:
        scene = self.scene
        if not (scene.environment and scene.owners):
            return list(causes_elsewhere(failure, scene))
        site = Site(failure, scene, scene.environment, scene.owners)
        try:
            causes = unknown_causes(site, self._faults, self.history)
        except IndexUnavailable as error:
            self.go_offline(error)
            causes = unknown_causes(site, self._faults, None)
        shown = any(cause.rank == Rank.SHOWN for cause in causes)
        by_rule = (
            list(import_rule_causes(scene, self.survey.rules, failure))
            if site.at_import and not shown
            else []
        )
        return by_rule or causes

    @functools.cached_property
    def _faults(self) -> Faults:
        assert self.scene.environment
        return Faults(Inventory(self.scene.environment, self.survey.project))

    def _bare_crash(self) -> Iterator[Cause]:
        """Python code cannot segfault by itself, so there is something to say even with no known cause."""
        line = self.scene.log.search(SIGNALS["Segmentation fault"])
        if line is None or not self.ending.includes(line.number):
            return
        dumps = [failure for failure in self.scene.log.failures if failure.kind == FATAL and failure.frames]
        name = self.scene.owner(dumps[-1].frames[-1]) if dumps else PROJECT
        installed = self.scene.environment.distributions.get(name) if self.scene.environment else None
        packages = (
            () if name in (PROJECT, PYTHON) else (Package(name, installed.version if installed else ""),)
        )
        dump = "" if dumps else "Run it with `PYTHONFAULTHANDLER=1`, and the next log will name the library. "
        title = "Compiled code crashed" + (f" in a call from {name}" if packages else "")
        finding = Finding("crash", "log", "warning", "inspected", title, packages, details=(quote(line),))
        yield Cause(finding._replace(advice=f"{dump}If it used to work, {BISECT}."), Rank.GUESS, line.number)


def _settles(cause: Cause, chain: list[Failure]) -> bool:
    weak = cause.rank == Rank.POSSIBLE and not is_unconfirmed(cause.finding)
    return not weak and chain[0].first <= cause.line <= chain[-1].last


def _ranked(causes: list[Cause]) -> list[Cause]:
    """A guess, or a rule whose package took no part, adds nothing to a cause that is shown."""
    ordered = sorted(causes, key=lambda cause: (cause.finding.severity == "note", cause.rank, -cause.line))
    shown = [cause for cause in ordered if cause.rank <= Rank.SHOWN and cause.finding.severity != "note"]
    lines = {cause.line for cause in shown}
    kept: dict[str, Cause] = {}
    for cause in ordered:
        if cause.rank not in (Rank.POSSIBLE, Rank.GUESS) or cause.line not in lines:
            kept.setdefault(cause.finding.id, cause)
    return list(kept.values())


def _told_apart(causes: list[Cause]) -> Iterator[Finding]:
    for cause in causes:
        finding = cause.finding
        rivals = [other.finding.id for other in causes if other.line == cause.line and other is not cause]
        if rivals and finding.check != "host" and all(label != "To confirm" for label, _ in finding.details):
            step = f"{', '.join(rivals)} would show the same. Try one fix at a time; or {BISECT}"
            finding = finding._replace(details=(*finding.details, ("To tell apart", step)))
        yield finding


def _survived(finding: Finding) -> Finding:
    remark = ("Not the cause", "the program went on after this, and failed in another way")
    return finding._replace(severity="note", unfolded=True, fixes=(), details=(*finding.details, remark))
