"""Markdown, for a job summary or a comment."""

import re
from collections.abc import Iterable, Iterator

from envdoctor.model import Finding, Report
from envdoctor.report.plain import clean, one_line, severity_counts
from envdoctor.report.terminal import rows

MAX_BYTES = 1_000_000  # GitHub drops a job summary of more than 1 MiB whole
CODE_ROWS = ("You would see", "Run")


def render(report: Report) -> str:
    kept: list[str] = []
    size = 0
    for block in _blocks(report):
        size += len(block.encode(errors="backslashreplace")) + 2
        if size > MAX_BYTES:
            return "\n\n".join((*kept, "**Cut short.** The JSON report has the rest."))
        kept.append(block)
    return "\n\n".join(kept)


def escape(text: str) -> str:
    """As literal text, in which GitHub also finds no link, mention, emoji or formula."""
    escaped = re.sub(
        r"[\\`*_\[\]#|~$!]|^[-+=]|(?<=\d)[.)](?= )|:(?=//|[\w+-]{1,40}:)|(?<=www)\.",
        r"\\\g<0>",
        one_line(text).strip(),
    )
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")


def is_link(text: str) -> bool:
    return bool(re.fullmatch(r"https?://[\w.:-]+(/[\w./?#=&%+~:,-]*)?", text, re.ASCII))


def bullets(table: Iterable[tuple[str, str]]) -> Iterator[str]:
    for label, text in table:
        parts = (f"<{clean(part)}>" if is_link(part) else escape(part) for part in text.split("; "))
        value = (
            _code(text) if label in CODE_ROWS else "; ".join(parts) if label == "Evidence" else escape(text)
        )
        yield f"- **{escape(label)}**" + (f": {value}" if text else "")


def _blocks(report: Report) -> Iterator[str]:
    yield f"## envdoctor: {_tally(report)}"
    yield escape(report.checked)
    folded = [each for each in report.findings if each.folded]
    yield from (_finding(each, report) for each in report.findings if not each.folded)
    if report.patch:
        patch = clean(report.patch.replace("\r\n", "\n")).rstrip("\n")
        fence = fence_for(patch, 3)
        yield f"### Patch\n\n{fence}diff\n{patch}\n{fence}"
    for title, findings in (("Already there", report.older), ("Notes", folded), ("Ignored", report.ignored)):
        yield from _folded(title, [_finding(each, report) for each in findings])
    yield from _folded("Skipped", list(bullets(report.skipped)))


def _tally(report: Report) -> str:
    if not report.has_subject:
        return "nothing to judge"
    return ", ".join(severity_counts(report)) or ("nothing new" if report.older else "no known problems")


def _finding(finding: Finding, report: Report) -> str:
    heading = f"### {finding.severity} {_code(finding.id)}: {escape(finding.title)}"
    return "\n".join((heading, "", *bullets(rows(finding, report))))


def _folded(title: str, blocks: list[str]) -> Iterator[str]:
    if blocks:
        yield from (f"<details><summary>{title} ({len(blocks)})</summary>", *blocks, "</details>")


def _code(text: str) -> str:
    text = one_line(text)
    fence, gap = fence_for(text, 1), " " if "`" in text else ""
    return f"{fence}{gap}{text}{gap}{fence}"


def fence_for(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
