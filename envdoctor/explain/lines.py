"""Undoing what terminals, CI systems and launchers do to the lines that a program prints."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from envdoctor.explain.stream import Block

MAX_LINE_CHARACTERS = 4000
MIN_WIDTH, MAX_WIDTH = 40, 400

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]{0,2000}(?:\a|\x1b\\)|[(@-_]B?)|[\0\ufeff]")
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_STAMP = re.compile(
    rf"""(?:[^\t]{{1,80}}\t[^\t]{{1,80}}\t)?                        # job and step of `gh run view --log`
    (?:\[?\d{{4}}-\d\d-\d\d[T\ ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?\]?(?:\ (?:std(?:out|err)\ [FP]|\d\d[OE]))?
      | \[?{_CLOCK}\]?
      | \w{{3}}\ [\ \d]\d\ {_CLOCK}\ \S+\ [^\s:]+:                      # syslog
      | \#\d+\ \d+\.\d+                                                 # docker build
    )(?:\ |$)""",
    re.VERBOSE,
)
_WORKER = re.compile(
    r"""(?:\[(?:rank|default|gw)\d+\]:? | \[\d+,\d+\]<std(?:out|err)>: | \d{1,4}:(?=\ )
      | \([^()]{0,60}pid=\d+[^()]{0,40}\) | [\w.-]{1,60}[-_.]\d+\ +\| | \[pod/[^\]]+\]
    )\ ?""",
    re.VERBOSE,
)
_PROGRESS = re.compile(r"^.{0,120}?\d%\|[^|]{0,300}\| *\S+ \[[^\]]{0,300}\]")
_GROUP_MARGIN = re.compile(r"^ +[|+](?: |$)")
_OPENS_RECORD = re.compile(
    r'\s*(?:File "|Traceback \(|[\w.]+(?:Error|Exception): |Killed|Segmentation fault)'
)
_CUT_FRAME = re.compile(r'^ *File "[^"]*$')
_RULER = re.compile(r"[│╭╰]|([-=_!*─])\1")
_BOXED_PATH = re.compile(r"(?:[A-Za-z]:\\|[/~<])")
_BOXED_FRAME = re.compile(r":\d+ ?in ?\S+$")


class Line(NamedTuple):
    number: int
    text: str
    worker: str = ""  # the tag of the process that printed it, where several share the log


def clean_lines(blocks: Iterable[Block]) -> list[Line]:
    lines = _unwrapped([line for block in blocks for line in _split(block)])
    return list(_unboxed(filter(None, map(_bare, lines))))


def _split(block: Block) -> Iterator[Line]:
    for number, text in enumerate(_ESCAPES.sub("", block.text).split("\n"), block.first_line):
        # A carriage return redraws a progress bar, and may as well hide a message behind one.
        for part in filter(None, text.split("\r")):
            yield Line(number, _shortened(part))


def _shortened(text: str) -> str:
    half = MAX_LINE_CHARACTERS // 2
    return text if len(text) <= MAX_LINE_CHARACTERS else f"{text[:half]} ... {text[-half:]}"


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Join what a terminal cut at its right edge, where a copy may have lost a trailing space."""
    width = _terminal_width(lines)
    joined: list[Line] = []
    last = 0
    for line in lines:
        cut = width and width - 1 <= last <= width and line.number > joined[-1].number
        if (
            cut
            and not _OPENS_RECORD.match(line.text)
            and _continues(joined[-1].text, line.text, last == width)
        ):
            gap = " " * (width - last)
            joined[-1] = joined[-1]._replace(text=joined[-1].text + gap + line.text)
        else:
            joined.append(line)
        last = len(line.text)
    return joined


def _continues(before: str, text: str, full: bool) -> bool:
    if len(before) > MAX_LINE_CHARACTERS or text.startswith("  ") or re.search(r"(\W)\1{3}$", before):
        return False
    return full or not text.startswith(" ")


def _terminal_width(lines: list[Line]) -> int:
    """Where frames are cut off; else the length that unlike lines reach and none exceeds; else 0."""
    cut = Counter(len(line.text) for line in lines if _CUT_FRAME.search(line.text))
    if cut and max(cut) >= MIN_WIDTH and cut[max(cut)] + cut[max(cut) - 1] > 1:
        return max(cut)
    plain = [line.text for line in lines if not _RULER.match(line.text)]
    width = max(map(len, plain), default=0)
    kinds = {re.sub(r"[\W\d]", "", text)[:10] for text in plain if len(text) == width}
    return width if MIN_WIDTH <= width <= MAX_WIDTH and len(kinds) >= (1 if width == 80 else 2) else 0


def _bare(line: Line) -> Line | None:
    text, worker = line.text, ""
    for _ in range(2):  # a stamp may stand before or after the tag
        if stamp := _STAMP.match(text):
            text = text[stamp.end() :]
        if tag := _WORKER.match(text):
            text, worker = text[tag.end() :], worker + tag[0].strip()
    if "%|" in text:
        text = _PROGRESS.sub("", text)
    text = _GROUP_MARGIN.sub("", text.removeprefix("##[error]")).rstrip()
    return Line(line.number, text, worker) if text else None


def _unboxed(lines: Iterable[Line]) -> Iterator[Line]:
    """Take rich's panel off a traceback, and mend the paths that were folded to fit it."""
    folded: Line | None = None
    for line in lines:
        if not line.text.startswith("│"):
            folded = None
            yield line
            continue
        text = line.text.strip("│ ")
        if folded and text and len(folded.text) < MAX_LINE_CHARACTERS:
            folded = folded._replace(text=folded.text + text)
        else:
            folded = line._replace(text=text) if _BOXED_PATH.match(text) else None
        if folded and _BOXED_FRAME.search(folded.text):
            yield folded
            folded = None
        elif text.startswith("❱"):
            yield line._replace(text=text)
