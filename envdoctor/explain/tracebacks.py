"""Finding the failures in a log: tracebacks, alone, chained or grouped, and faulthandler's dumps."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from envdoctor.explain.frames import Frame, frame_in
from envdoctor.explain.lines import Line

MAX_FRAMES = 200
MESSAGE_LINES = 12
FATAL = "Fatal Python error"

_HEADER = re.compile(r"(?:Exception Group )?Traceback \(most recent call last\)")
_LINK = re.compile(r"During handling of the above exception|The above exception was the direct cause")
_RAISED = re.compile(
    r"(?P<margin>E +| *)(?P<kind>(?:[A-Za-z_][\w<>]*\.)*[A-Za-z_]\w*)(?::(?: (?P<message>.*))?)?$"
)
_EXCEPTION_NAME = re.compile(r"(?:Error|Exception|ExceptionGroup|Interrupt|Exit)$")
_FATAL = re.compile(r"(?:Fatal Python error|Windows fatal exception): (.*)")
_THREAD = re.compile(r"(Current thread|Thread|Stack)\b.*\(most recent call first\)")
_MARKED_SOURCE = re.compile(r"(?:-*> *\d+ |❱ *\d+ [ │]*|> {3})(.*)")
_SECTION = re.compile(r"_{3,} .* _{3,}$|={3,} .* ={3,}$")
_DIGITS = str.maketrans("123456789", "0" * 9)


class Failure(NamedTuple):
    kind: str  # the exception's class as printed, or FATAL
    message: str  # with the lines that follow it, since wrapping and prose look alike
    frames: tuple[Frame, ...]  # outermost first
    first: int  # the log's line where its traceback starts
    number: int  # and the line that names the exception
    last: int
    chain: int  # shared by exceptions that were raised from one another

    @property
    def headline(self) -> str:
        return f"{self.kind}: {self.message}".partition("\n")[0].removesuffix(": ")


def find_failures(lines: Iterable[Line]) -> list[Failure]:
    readers: dict[str, _Reader] = defaultdict(_Reader)
    for line in lines:
        readers[line.worker].read(line)
    failures = (failure for reader in readers.values() for failure in reader.failures)
    return sorted(failures, key=lambda failure: failure.number)


class _Reader:
    """Follows the lines of one process."""

    def __init__(self) -> None:
        self.failures: list[Failure] = []
        self.frames: list[Frame] = []
        self.prefix = ""  # what a logger puts before every line of this traceback
        self.indent = 0
        self.pytest_source = ""  # pytest's long form prints the source before its location
        self.message_lines = 0
        self.chained = False
        self.dumping = False  # inside faulthandler's list for the thread that crashed
        self.other_thread = False

    def read(self, line: Line) -> None:
        text = self._without_prefix(line.text)
        if self._read_marker(text, line.number) and 'File "' not in text:
            return
        if found := frame_in(text, line.number):
            self._read_frame(*found, text)
        elif not (self._read_exception(text, line.number) or self._read_source(text)):
            self._continue_message(text, line.number)

    def _without_prefix(self, text: str) -> str:
        if self.prefix and text[: len(self.prefix)].translate(_DIGITS) == self.prefix:
            return text[len(self.prefix) :]
        return text

    def _read_marker(self, text: str, number: int) -> bool:
        if header := _HEADER.search(text):
            self.prefix = text[: header.start()].translate(_DIGITS) or self.prefix
            self.frames, self.dumping, self.other_thread = [], False, False
        elif _LINK.search(text):
            self.chained = True
        elif fatal := _FATAL.search(text):
            self.frames = []
            self._add(FATAL, fatal[1], number)
        elif thread := _THREAD.search(text):
            crashed = bool(self.failures) and self.failures[-1].kind == FATAL and thread[1] != "Thread"
            self.dumping, self.other_thread = crashed, not crashed
        elif _SECTION.match(text):
            self.frames = []
        else:
            return False
        self.message_lines = 0
        return True

    def _read_frame(self, frame: Frame, column: int, text: str) -> None:
        self.message_lines, self.indent = 0, column
        frame, self.pytest_source = frame._replace(source=self.pytest_source), ""
        if self.dumping:
            dump = self.failures[-1]
            self.failures[-1] = dump._replace(frames=(frame, *dump.frames)[-MAX_FRAMES:], last=frame.number)
        elif (
            self.failures and not self.frames and text.endswith(f": {self.failures[-1].kind.split('.')[-1]}")
        ):
            self.failures[-1] = self.failures[-1]._replace(frames=(*self.failures[-1].frames, frame))
        elif not self.other_thread:
            self.frames.append(frame)
            del self.frames[MAX_FRAMES // 2 : -MAX_FRAMES // 2]

    def _read_source(self, text: str) -> bool:
        marked = _MARKED_SOURCE.match(text)
        if marked and text.startswith(">  "):
            self.pytest_source = marked[1].strip()
        elif self.frames and not self.frames[-1].source and (marked or self._is_plain_source(text)):
            self.frames[-1] = self.frames[-1]._replace(source=(marked[1] if marked else text).strip())
        return bool(marked or self.frames)

    def _is_plain_source(self, text: str) -> bool:
        return text.startswith(" " * (self.indent + 2)) and not re.match(
            r" *(\d+( |$)|\(\.\.\.|[\^~]+$)", text
        )

    def _read_exception(self, text: str, number: int) -> bool:
        raised = _RAISED.match(text)
        if not raised:
            return False
        margin, kind = raised["margin"], raised["kind"]
        ends_frames = bool(self.frames) and (margin.startswith("E") or len(margin) < max(self.indent, 1))
        if _EXCEPTION_NAME.search(kind):
            accepted = ends_frames or (not self.frames and bool(raised["message"]))
        else:
            accepted = ends_frames and bool(re.search(r"[A-Z][a-z]+[A-Z]|\.[A-Za-z]|^Empty$", kind))
        if accepted:
            self._add(kind, raised["message"] or "", number)
        return accepted

    def _add(self, kind: str, message: str, number: int) -> None:
        chain = self.failures[-1].chain if self.chained and self.failures else number
        first = self.frames[0].number if self.frames else number
        self.failures.append(Failure(kind, message, tuple(self.frames), first, number, number, chain))
        self.frames, self.chained, self.message_lines = [], False, MESSAGE_LINES
        self.dumping = self.other_thread = False

    def _continue_message(self, text: str, number: int) -> None:
        if self.message_lines:
            self.message_lines -= 1
            failure = self.failures[-1]
            more = re.sub(r"^E {2,}", "", text)
            self.failures[-1] = failure._replace(message=f"{failure.message}\n{more}", last=number)
