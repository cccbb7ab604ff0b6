"""GitHub Actions: annotations as workflow commands, after the text report for the log."""

from envdoctor.model import SEVERITIES, Finding, Location, Report
from envdoctor.report import terminal
from envdoctor.report.places import Places, message
from envdoctor.report.plain import one_line

COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
MAX_PER_KIND = 10  # GitHub drops a step's further annotations of a kind without a word
MAX_MESSAGE = 4096
EVIDENCE = ("reproduced", "declared", "inspected", "reported")


def render(report: Report) -> str:
    places, lines = Places(report), [terminal.render(report)]
    for severity in SEVERITIES:
        found = [each for each in report.findings if each.severity == severity and not each.folded]
        found.sort(key=lambda each: EVIDENCE.index(each.evidence))
        lines += [_annotation(each, places.line_of(each), report) for each in found[:MAX_PER_KIND]]
        if more := found[MAX_PER_KIND:]:
            lines.append(
                f"GitHub shows {MAX_PER_KIND} {severity}s of a step, so {len(more)} more are not annotated."
            )
    return "\n".join(lines)


def command(kind: str, text: str, title: str, place: Location | None = None) -> str:
    """`text` and `title` have been cleaned."""
    has_file = place and place.path.replace("\n", "").replace("\r", "").isprintable()
    properties = {"file": place.path, "line": place.line} if place and has_file else {}
    written = (
        f"{key}={_property(str(value))}" for key, value in {**properties, "title": title}.items() if value
    )
    return f"::{kind} {','.join(written)}::{_data(text[:MAX_MESSAGE])}"


def _annotation(finding: Finding, place: Location | None, report: Report) -> str:
    title = one_line(f"envdoctor: {finding.id}")
    return command(COMMANDS[finding.severity], message(finding, report), title, place)


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
