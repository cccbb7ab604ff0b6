"""Adding an entry to a list and taking one out, for each way in which lists are written."""

import re

from envdoctor.model import Requirement
from envdoctor.sources.files.document import Place, Span
from envdoctor.sources.files.pep508 import version_span


def append(text: str, *lines: tuple[str, str]) -> str:
    """Add requirements, each with its note, at the end of a requirements file."""
    newline = _newline(text)
    ending = newline if text and not text.endswith(("\n", "\r")) else ""
    # A backslash at the very end would join the new line to the old one.
    spacer = newline if text.rstrip("\r\n").endswith("\\") else ""
    return text + ending + spacer + "".join(line + _comment(note) + newline for line, note in lines)


def insert(text: str, last: Place, name: str, constraint: str, note: str) -> str:
    """Add an entry after the last one of its list, written like it."""
    start, end = last.item
    if last.layout == "lines":
        return append(text, (name + constraint, note))
    lead = text[_line_start(text, start) : start]
    quote = text[start] if text[start] in "\"'" else ""
    item = f"{quote}{name}{constraint}{quote}"
    if last.layout == "table":
        quote = text[last.version[0] - 1] if last.version else '"'
        item = f"{name} = {quote}{constraint or '*'}{quote}"
    elif last.layout == "ini":
        lead = lead if lead.isspace() else re.split(r"\S", lead)[0] + "    "
    if last.layout == "array" or lead.strip(" \t#-"):
        return _insert_between_commas(text, last, item if quote else f'"{item}"', note)
    return _insert_line(text, end, lead + item + _comment(note))


def delete(text: str, place: Place) -> str:
    """Take an entry out: its lines, or only itself when it shares one."""
    start, end = place.item
    first, last = _line_start(text, start), _line_end(text, end)
    if not text[first:start].strip(" \t#-") and re.fullmatch(r"[ \t,]*(#.*)?", text[end:last]):
        return text[:first] + re.sub(r"\A(\r\n|\r|\n)", "", text[last:])
    if comma := re.match(r"[ \t]*,[ \t]*", text[end:last]):
        return text[:start] + text[end + comma.end() :]
    return text[:first] + text[first:start].rstrip(", \t") + text[end:]


def joined(text: str, place: Place, requirement: Requirement) -> tuple[str, Span | None]:
    """The text with a continued line in one piece, and where its version then is."""
    start, end = place.item
    line = re.sub(r"\\(\r\n|\r|\n)", "", text[start:end])
    text = text[:start] + line + text[end:]
    return text, version_span(text, start, start + len(line), requirement)


def _insert_between_commas(text: str, last: Place, item: str, note: str) -> str:
    start, end = last.item
    lead, line_end = text[_line_start(text, start) : start], _line_end(text, end)
    rest = re.fullmatch(r"[ \t]*(,?)[ \t]*(#.*)?", text[end:line_end])
    if rest and not lead.strip(" \t#"):
        added = _insert_line(text, end, lead + item + rest[1] + _comment(note))
        return added if rest[1] else f"{added[:end]},{added[end:]}"
    comment = _comment(note) if re.fullmatch(r"[\s,\])}]*", text[end:line_end]) else ""
    return f"{text[:end]}, {item}{text[end:line_end]}{comment}{text[line_end:]}"


def _insert_line(text: str, after: int, line: str) -> str:
    at = _line_end(text, after)
    return text[:at] + _newline(text[at:] or text) + line + text[at:]


def _comment(note: str) -> str:
    words = re.sub(r"[^\w.,:;()<>=!~+*/ -]", " ", note, flags=re.ASCII).split()
    return f"  # envdoctor: {' '.join(words)}" if words else ""


def _newline(text: str) -> str:
    found = re.search(r"\r\n|\r|\n", text)
    return found[0] if found else "\n"


def _line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def _line_end(text: str, offset: int) -> int:
    found = re.compile(r"[\r\n]").search(text, offset)
    return found.start() if found else len(text)
