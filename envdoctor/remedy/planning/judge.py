"""Which findings a planned result would still have, or would bring."""

import math
from collections.abc import Sequence

from envdoctor.model import Finding, Fix
from envdoctor.remedy.plan import Outcome, Steps, parsed
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.alternatives import alternatives
from envdoctor.remedy.planning.subject import Subject
from envdoctor.versions import Versions, allows


class Judge:
    def __init__(self, subject: Subject, wanted: Sequence[Finding]) -> None:
        self.subject, self.wanted = subject, wanted
        self._checked: dict[tuple[object, bool], list[Finding]] = {}

    def open_findings(self, outcome: Outcome, steps: Steps, *, thorough: bool) -> list[Finding]:
        """The wanted findings that an outcome still has, and those that it brings."""
        if not steps:
            return list(self.wanted)
        if not outcome.versions:
            return [
                finding for finding in self.wanted if not _addressed(finding, outcome, steps, self.subject)
            ]
        if thorough and outcome.versions == self.subject.versions:
            return []
        after = [each for each in self._check(outcome.versions, thorough) if self._matters(each, thorough)]
        seen_again = {each.id for each in self._check(self.subject.versions, False)}
        unseen = [each for each in self.wanted if each.id not in seen_again and not thorough]
        return after + [each for each in unseen if not _addressed(each, outcome, steps, self.subject)]

    def still_open(self, outcome: Outcome, steps: Steps) -> set[str]:
        """A finding that was given up may have gone with the fix of a later one."""
        found = (
            each
            for thorough in (False, True)
            for each in self.open_findings(outcome, steps, thorough=thorough)
        )
        return {each.id for each in found}

    def fixes(self, finding: Finding, outcome: Outcome) -> Sequence[Fix]:
        return alternatives(finding, outcome.versions, self.subject)

    def cost_of_leaving(self, finding: Finding) -> float:
        """Nothing is gained by trading one proven fault for another, so such a plan is never made."""
        proven = _is_proven(finding)
        if original := self.original(finding):
            if finding.id.startswith("invalid-metadata:"):
                return costs.OLDER_PIP
            if original.id != finding.id:  # what outlives the finding that spoke for it is the lesser part
                return (costs.PROVEN_LEFT if proven and _is_proven(original) else costs.UNPROVEN_LEFT) / 2
            return costs.PROVEN_LEFT if proven or _is_proven(original) else costs.UNPROVEN_LEFT
        if finding.severity == "note":
            return costs.NEW_NOTE
        return math.inf if proven else costs.UNPROVEN_BROUGHT

    def original(self, finding: Finding) -> Finding | None:
        """The wanted finding that this is, or that spoke for it when both had one cause."""
        same = (each for each in self.wanted if each.id == finding.id)
        return next(same, None) or next((each for each in self.wanted if _speaks_for(each, finding)), None)

    def _matters(self, finding: Finding, thorough: bool) -> bool:
        if self.original(finding):
            return finding.severity != "note" or not thorough
        if self.subject.ignores(finding) or (finding.severity == "note" and finding.evidence != "reproduced"):
            return False
        before = [
            each
            for each in self._check(self.subject.versions, thorough)
            if each.severity != "note" or not thorough
        ]
        if finding.links:
            return not set(finding.links) <= {link for each in before for link in each.links}
        return all(each.id != finding.id for each in before)

    def _check(self, versions: Versions, thorough: bool) -> list[Finding]:
        key = frozenset(versions.items()), thorough
        if key not in self._checked:
            self._checked[key] = (self.subject.inspect if thorough else self.subject.check)(versions)
        return self._checked[key]


def _speaks_for(wanted: Finding, other: Finding) -> bool:
    if other.evidence == "declared" and wanted.evidence != "declared":
        return {each.name for each in wanted.packages} == {each.name for each in other.packages}
    return not set(other.links).isdisjoint(wanted.links)


def _is_proven(finding: Finding) -> bool:
    certain = finding.evidence in ("reproduced", "declared")
    return finding.severity == "error" or (finding.severity == "warning" and certain)


def _addressed(finding: Finding, outcome: Outcome, steps: Steps, subject: Subject) -> bool:
    """For a finding that no quick check can see again."""
    if any(step.finding.id == finding.id for step in steps):
        return True
    changed = subject.moved_in(outcome.versions)
    gone = {name for step in steps for name in step.fix.remove}
    names = [package.name for package in finding.packages]
    if not gone.isdisjoint(names) or not changed.isdisjoint(names if finding.links else names[:1]):
        return True
    return any(
        fix.install
        and all(
            name in changed and allows(str(bound), outcome.versions[name])
            for name, bound in parsed(fix.install)
        )
        for fix in finding.fixes
    )
