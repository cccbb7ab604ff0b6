"""The report that a person reads."""

from collections.abc import Iterator

from envdoctor.model import Finding, Report
from envdoctor.report.commands import command_for, describe
from envdoctor.report.plain import clean, counted, one_line, severity_counts
from envdoctor.report.styles import styled, unstyled

COLORS = {"error": "red", "warning": "yellow", "note": "blue"}
ROW_STYLES = {"Fix": "green", "Run": "cyan"}
LABEL_WIDTH = 16
MAX_FIXES = 3
MAX_SKIPPED = 5


def render(report: Report, *, verbose: bool = False, color: bool = False) -> str:
    shown = [each for each in report.findings if verbose or not each.folded]
    blocks = [one_line(report.checked), *("\n".join(_finding(finding, report)) for finding in shown)]
    blocks.append("\n".join([*asides(report, verbose), _summary(report, len(report.findings) - len(shown))]))
    text = ("\n\n" if shown else "\n").join(blocks)
    return text if color else unstyled(text)


def render_line(report: Report) -> str:
    """For a hook that passes."""
    return unstyled(f"{one_line(report.checked)}. {_summary(report, len(report.findings))}")


def rows(finding: Finding, report: Report) -> list[tuple[str, str]]:
    """The labelled lines of a finding, unescaped, for every format that people read."""
    packages = [(f"{each.name} {each.version}".strip(), each.origin) for each in finding.packages]
    said = " ".join(text for _, text in (*packages, *finding.details))
    labelled = [
        ("At", ", ".join(str(place) for place in finding.locations if str(place) not in said)),
        *finding.details,
        ("You would see", finding.symptom),
        ("Evidence", "; ".join((finding.evidence, *finding.references[:2]))),
        ("Fix", "  or  ".join(map(describe, finding.fixes[:MAX_FIXES]))),
        ("Advice", finding.advice),
        ("Run", command_for(finding, report)),
    ]
    return [*packages, *((label, text) for label, text in labelled if text)]


def _finding(finding: Finding, report: Report) -> Iterator[str]:
    tag = styled(f"{finding.severity}[{one_line(finding.id)}]", COLORS[finding.severity], "bold")
    yield f"{tag}  {styled(one_line(finding.title), 'bold')}"
    table = [(one_line(label), clean(text)) for label, text in rows(finding, report)]
    width = max(LABEL_WIDTH, *(len(label) + 2 for label, _ in table))
    for index, (label, text) in enumerate(table):
        left = styled(label.ljust(width if text else 0), "dim" if index >= len(finding.packages) else "")
        yield f"  {left}" + styled(text.replace("\n", "\n  " + " " * width), ROW_STYLES.get(label, ""))


def asides(report: Report, verbose: bool) -> Iterator[str]:
    skipped = report.skipped if verbose else report.skipped[:MAX_SKIPPED]
    lines = [f"Skipped {entry.what}: {entry.why}" for entry in skipped]
    if more := len(report.skipped) - len(skipped):
        lines.append(f"Skipped {more} more")
    lines += [
        f"Already there: {each.severity}[{each.id}] {each.title}"
        for each in report.older
        if each.severity != "note"
    ]
    lines += [f"Ignored: {each.severity}[{each.id}] {each.title}" for each in report.ignored if verbose]
    return (styled(one_line(line), "dim") for line in lines)


def _summary(report: Report, folded: int) -> str:
    counts = severity_counts(report)
    counts += [f"{len(report.ignored)} ignored"] if report.ignored else []
    loud = [finding for finding in report.findings if finding.severity != "note"]
    sentences = [] if loud else [_all_clear(report)]
    if counts:
        hint = " (see --verbose)" if folded else ""
        sentences.append(styled(f"{', '.join(counts)}{hint}.", "bold" if loud else ""))
    return " ".join([*sentences, *_next_steps(loud, report)])


def _all_clear(report: Report) -> str:
    if report.all_clear:
        return one_line(report.all_clear)
    if report.has_subject:
        return styled("No known problems.", "green")
    return "There was nothing to judge."


def _next_steps(loud: list[Finding], report: Report) -> Iterator[str]:
    subjects = dict.fromkeys(path for each in loud if each.fixes or each.links for path in each.subjects)
    files = [file.path for file in report.inputs if file.path in subjects and file.path != "<stdin>"]
    if files:
        what = one_line(files[0]) if len(files) == 1 else counted(len(files), "file")
        yield f"`envdoctor fix` patches {what}."
    if report.environment and report.environment.path in subjects:
        yield "`envdoctor fix --apply` repairs the environment."
