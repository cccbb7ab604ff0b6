"""Where a finding is, as code hosts want it: one line, by its path from the top of the repository."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator

from envdoctor.model import Finding, Location, Report
from envdoctor.report.plain import clean, one_line
from envdoctor.report.terminal import rows
from envdoctor.sources.git import repository_root
from envdoctor.sources.project import MAIN_FILES


class Places:
    def __init__(self, report: Report) -> None:
        self._root = repository_root() or os.path.realpath(os.getcwd())
        self._inputs = dict.fromkeys(file.path for file in report.inputs)

    def line_of(self, finding: Finding) -> Location | None:
        """The line to change, before a line of code that only shows the use."""
        ranked = sorted(finding.locations, key=lambda place: place.path not in self._inputs)
        return next(self._in_repository(ranked), None)

    def anchor_of(self, finding: Finding) -> Location:
        """For formats that drop a result without a line: failing all else, the top of the project's file."""
        files = map(Location, (*finding.subjects, *self._inputs, *MAIN_FILES))
        place = self.line_of(finding) or next(self._in_repository(files), Location("environment"))
        return Location(place.path, place.line or 1)

    def with_fingerprints(self, findings: Iterable[Finding]) -> Iterator[tuple[Finding, Location, str]]:
        """A fingerprint stays the same when lines move or versions change."""
        seen: Counter[tuple[str, str]] = Counter()
        for finding in findings:
            place = self.anchor_of(finding)
            seen[key := (finding.id, place.path)] += 1
            yield finding, place, hashlib.sha256(ascii((key, seen[key])).encode()).hexdigest()[:32]

    def _in_repository(self, places: Iterable[Location]) -> Iterator[Location]:
        prefix = os.path.join(self._root, "")
        for path, line in places:
            real = os.path.realpath(path)
            if (
                real.startswith(prefix)
                and os.path.isfile(real)
                and "site-packages" not in real[len(prefix) :]
            ):
                yield Location(real.removeprefix(prefix).replace(os.sep, "/"), line)


def message(finding: Finding, report: Report) -> str:
    """The whole finding as plain text."""
    lines = (f"{label}: {text}" if text else label for label, text in rows(finding, report))
    return "\n".join((one_line(finding.title), *map(clean, lines)))
