"""Whether a finding is one that an earlier commit had too."""

import os
from collections import defaultdict

from envdoctor.model import SEVERITIES, Finding, Requirement
from envdoctor.sources.files import is_dependency_file
from envdoctor.survey import Survey


class History:
    """`old` and `new` are the requirements of the two commits."""

    def __init__(
        self, before: list[Finding], old: list[Requirement], new: list[Requirement], now: Survey
    ) -> None:
        self.before: dict[str, list[Finding]] = defaultdict(list)
        for finding in before:
            self.before[finding.id].append(finding)
        self.files = {file.path for file in now.files}
        wanted = {each[:2] for each in old}
        self.changed_lines = {each.location for each in new if each[:2] not in wanted}
        self.changed_names = {name for name, _ in wanted ^ {each[:2] for each in new}}

    def had(self, finding: Finding) -> bool:
        rank = SEVERITIES.index(finding.severity)
        alike = [each for each in self.before[finding.id] if SEVERITIES.index(each.severity) <= rank]
        if self.files.isdisjoint(finding.subjects):
            return bool(alike) and not self._touches(finding)
        return any(self._same_place(finding, each) for each in alike)

    def changed_lines_first(self, finding: Finding) -> Finding:
        """A review shows annotations on the lines that changed."""
        return finding._replace(
            locations=tuple(sorted(finding.locations, key=lambda at: at not in self.changed_lines))
        )

    def _same_place(self, finding: Finding, old: Finding) -> bool:
        paths = _paths(old)
        was_renamed = any(not os.path.exists(path) for path in paths if is_dependency_file(path))
        return was_renamed or not self.files.isdisjoint(paths & _paths(finding))

    def _touches(self, finding: Finding) -> bool:
        """An environment shows its faults at any commit. They are new if what it is made from changed."""
        names = {package.name for package in finding.packages}
        return bool(names & self.changed_names or self.changed_lines.intersection(finding.locations))


def _paths(finding: Finding) -> set[str]:
    return {*finding.subjects, *(place.path for place in finding.locations)}
