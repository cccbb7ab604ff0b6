"""Keeping text from files, logs and rules inert wherever it is printed."""

import re

from envdoctor.model import SEVERITIES, Report

# Controls but for tab and line feed, separators of lines, marks of direction, and bytes that were not text.
UNSAFE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def without_credentials(text: str) -> str:
    if "://" not in text:
        return text
    text = re.sub(r"(?<=://)[^/\s\"]*@", "***@", text)
    return re.sub(
        r"(?i)([?&][\w-]*(?:token|signature|sig|key|password|secret|credential)=)[^&#\s\"\\]+", r"\1***", text
    )


def clean(text: str) -> str:
    """Without credentials, and with control and direction characters spelt out. Line feeds stay."""
    text = without_credentials(text)
    if not text.isprintable():
        text = re.sub(UNSAFE, lambda found: ascii(found[0])[1:-1], text)
    # GitHub's runner obeys these in any output of a job.
    text = re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", text) if "::" in text else text
    return text.replace("##[", "## [")


def one_line(text: str) -> str:
    return clean(text.replace("\n", "\\n"))


def severity_counts(report: Report) -> list[str]:
    return [counted(count, severity) for severity in SEVERITIES if (count := report.count_of(severity))]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
