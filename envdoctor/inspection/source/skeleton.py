"""Cuts function bodies out of a module's text, since most are never reached and parsing them is slow."""

import functools
import re

DEFINITION = re.compile(r"\n([ \t]*)(?:async +)?def +(\w+)")
HEADER_END = re.compile(r":[ \t]*(?:#[^\n]*)?\n")
DOTTED = re.compile(r"[A-Za-z]\.[A-Za-z_]")


def skeleton(text: str) -> tuple[str, dict[int, int]]:
    """The text with emptied functions on their old lines, and the last line of each by its first.

    The cut goes by indentation alone. Where that is wrong the result does not parse, and the caller
    parses the whole text instead.
    """
    text = f"\n{text}\n"
    pieces: list[str] = []
    last_lines: dict[int, int] = {}
    done = outside = position = line = 0
    while found := DEFINITION.search(text, position):
        start, position = found.span()
        if resume := _end_of_string(text, outside, start):
            position = outside = resume
            continue
        end = _end_of_block(text, position, len(found[1]))
        line += text.count("\n", done, start)
        length = text.count("\n", start, end)
        last_lines[line + 1] = line + length
        stub = _emptied(text, found, end)
        pieces += text[done:start], stub, "\n" * (length - stub.count("\n"))
        done = outside = position = end
        line += length
    return "".join([*pieces, text[done:]])[1:], last_lines


def _end_of_string(text: str, outside: int, position: int) -> int:
    """Where the triple-quoted string around `position` ends, or 0 if there is none."""
    for quotes in ('"""', "'''"):
        if text.count(quotes, outside, position) % 2:
            return text.find(quotes, position) % len(text) + len(quotes)
    return 0


@functools.cache
def _dedent(width: int) -> re.Pattern[str]:
    return re.compile(rf"\n[ \t]{{0,{width}}}[^\s#)\]}}]")


def _end_of_block(text: str, start: int, width: int) -> int:
    doubles = singles = 0
    for found in _dedent(width).finditer(text, start):
        doubles += text.count('"""', start, found.start())
        singles += text.count("'''", start, found.start())
        start = found.start()
        if not (doubles % 2 or singles % 2):
            return start
        if DEFINITION.match(text, start) or text.startswith("\nclass ", start):
            raise SyntaxError("an example in a string, or else quotes that were miscounted")
    if (doubles + text.count('"""', start)) % 2 or (singles + text.count("'''", start)) % 2:
        raise SyntaxError("quotes that counting cannot pair")
    return len(text) - 1


def _emptied(text: str, definition: re.Match[str], end: int) -> str:
    """A header is kept if it may look a name up on import, as `def f(dtype=np.float)` does."""
    start = definition.start()
    header, body = text[start:end], ""
    for colon in HEADER_END.finditer(text, start, end):
        if text.count("(", start, colon.start()) == text.count(")", start, colon.start()):
            header, body = text[start : colon.start()], ":0"
            break
    return header + body if DOTTED.search(header) else f"\n{definition[1]}def {definition[2]}():0"
