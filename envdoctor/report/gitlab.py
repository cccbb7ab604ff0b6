"""GitLab's Code Quality report. GitLab compares it with that of the target branch itself."""

from envdoctor.model import Report
from envdoctor.report.commands import describe
from envdoctor.report.json import dumps
from envdoctor.report.places import Places
from envdoctor.report.plain import one_line

SEVERITIES = {"error": "critical", "warning": "major", "note": "info"}


def render(report: Report) -> str:
    return dumps(
        [
            {
                "description": one_line(". Fix: ".join((finding.title, *map(describe, finding.fixes[:1])))),
                "check_name": one_line(finding.id),
                "fingerprint": fingerprint,
                "severity": SEVERITIES[finding.severity],
                "location": {"path": place.path, "lines": {"begin": place.line}},
            }
            for finding, place, fingerprint in Places(report).with_fingerprints(
                report.older + report.findings
            )
        ]
    )
