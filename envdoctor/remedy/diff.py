"""Unified diffs of dependency files, safe to print and fit for `git apply`."""

import difflib
import re
from collections.abc import Iterator

from envdoctor.report.plain import clean
from envdoctor.text import decode

CONTEXT_LINES = 3


def unified_diff(path: str, old: bytes | None, new: bytes) -> str:
    """A line with a password cannot be shown as it is, so the context shrinks to leave it out."""
    for context in range(CONTEXT_LINES, -1, -1):
        text = "".join(_diff_lines(path, old, new, context))
        if text == printable(text):
            break
    return printable(text)


def printable(text: str) -> str:
    """Line ends and a byte order mark are part of what a patch must match."""
    parts = re.split(r"(\r\n|\ufeff)", text)
    return "".join(part if index % 2 else clean(part) for index, part in enumerate(parts))


def _diff_lines(path: str, old: bytes | None, new: bytes, context: int) -> Iterator[str]:
    names = "/dev/null" if old is None else f"a/{path.lstrip('/')}", f"b/{path.lstrip('/')}"
    for line in difflib.unified_diff(_lines(old or b"", path), _lines(new, path), *names, n=context):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _lines(data: bytes, path: str) -> list[str]:
    text, encoding = decode(data, path)
    return re.findall(r".*\n|.+", "\ufeff" * (encoding == "utf-8-sig") + text)
